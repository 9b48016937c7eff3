from sdk.generate_sync import TARGET, generate


def test_the_blocking_client_is_current(tmp_path):
    def files(folder):
        return {path.name: path.read_text("utf-8") for path in folder.glob("*.py")}

    generate(tmp_path)
    assert files(TARGET) == files(tmp_path), "run ./scripts/generate-sync"
