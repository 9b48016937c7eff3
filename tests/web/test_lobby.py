from playwright.sync_api import expect

from meyer_sdk.meyer import Call, Lift, Roll

HTML = "<img src=x onerror=alert(1)>"


def test_the_host_chooses_house_rules_the_order_and_who_starts(live, referee, phone):
    phone.set_up(live.url, "Meyer", "Ida")
    phone.page.get_by_role("switch", name="Roll blind").check()
    phone.choose("A toast")
    phone.choose("5 min")
    phone.open_table()
    for name in ("Bo", "Liv", "Emil"):
        referee.join_game(phone.game_id, name=name)

    phone.tap("Remove Emil")
    phone.tap("Remove")
    expect(phone.listed("Players")).to_have_count(3)
    phone.tap("Move Liv up")
    expect(phone.listed("Players").locator(".name")).to_have_text(["Ida", "Liv", "Bo"])
    phone.page.get_by_label("Who starts").select_option(label="Bo")
    expect(phone.listed("Players").locator(".name")).to_have_text(["Bo", "Ida", "Liv"])
    assert referee.get_game(phone.game_id).order == [1, 0, 2]
    phone.page.reload()
    phone.tap("Start the game")

    expect(phone.page.get_by_role("timer")).to_be_visible()
    game = referee.get_game(phone.game_id)
    assert (game.options.blind_roll, game.options.on_32) == (True, "toast")
    assert (game.settings.turn_seconds, game.order, game.turn.seat) == (300, [1, 0, 2], 1)


def test_a_typed_code_finds_even_a_table_without_spectators(live, referee, phone):
    code = referee.create_game("snyd", name="Ida", settings={"spectators": False}).game.id
    wide = "".join(chr(ord(character) + 0xFEE0) for character in code[4:])
    phone.page.goto(live.url)
    phone.page.get_by_label("Have a code?").fill(f"“{code[:4]} - {wide}”.".lower())
    phone.tap("Find table")
    phone.page.get_by_label("Your name").fill("Bo")
    phone.tap("Sit down")
    expect(phone.listed("Players").locator(".name")).to_have_text(["Ida", "Bo"])


def test_the_host_is_asked_before_removing_a_player_who_is_then_told(live, new_phone):
    ida, bo = new_phone(), new_phone()
    ida.set_up(live.url, "Snyd", "Ida")
    bo.join(ida.open_table(), "Bo")
    ida.tap("Remove Bo")
    expect(ida.page.get_by_role("dialog")).to_contain_text("cannot come back")
    assert not [request for request in ida.requests if request.method == "DELETE"]

    ida.tap("Remove")

    expect(bo.text("The host has removed you from this table.")).to_be_visible()
    assert bo.page.locator("#toast").inner_text() == ""
    expect(bo.button("Sit down")).to_be_hidden()


def test_the_host_changes_and_locks_the_table_for_all_to_see(live, referee, new_phone):
    ida, bo, liv = new_phone(), new_phone(), new_phone()
    ida.set_up(live.url, "Meyer", "Ida")
    ida.choose("5 min")
    link = ida.open_table()
    bo.join(link, "Bo")
    liv.page.goto(link)
    expect(bo.page.locator(".setting", has_text="Time per turn")).to_contain_text("5 min")

    ida.tap("Change the rules")
    ida.choose("No limit")
    ida.tap("Fewer")
    expect(ida.page.get_by_role("switch", name="Advice")).to_have_count(0)
    ida.tap("Save")
    expect(bo.page.locator(".setting", has_text="Time per turn")).to_contain_text("No limit")
    expect(bo.text("Ida changed the table's rules.")).to_be_visible()

    ida.page.get_by_role("switch", name="Lock the table").tap()
    expect(liv.text("The host has locked the table.")).to_be_visible()
    expect(liv.button("Sit down")).to_be_hidden()

    ida.choose("Expert")
    ida.tap("Add a bot")
    expect(bo.listed("Players")).to_have_count(3)
    game = referee.get_game(ida.game_id)
    assert (game.options.lives, game.settings.advice, game.players[2].bot) == (5, False, "expert")


def test_a_host_who_is_alone_can_turn_advice_on(live, referee, phone):
    phone.set_up(live.url, "Meyer", "Ida")
    phone.open_table()
    phone.tap("Change the rules")
    phone.page.get_by_role("switch", name="Advice").check()
    with phone.page.expect_response(lambda response: response.request.method == "PATCH"):
        phone.tap("Save")
    assert referee.get_game(phone.game_id).settings.advice


def test_a_change_of_language_keeps_the_house_rules(live, referee, phone):
    phone.set_up(live.url, "Meyer", "Ida")
    phone.page.get_by_role("switch", name="Roll blind").check()
    phone.choose("5 min")
    phone.tap("Dansk")
    expect(phone.text("Tid pr. tur")).to_be_visible()
    phone.tap("Åbn bordet")
    expect(phone.heading("Bordets kode")).to_be_visible()
    game = referee.get_game(phone.game_id)
    assert (game.options.blind_roll, game.settings.turn_seconds) == (True, 300)


def test_a_mistyped_code_stays_in_its_field_with_the_error_beside_it(live, phone):
    phone.page.goto(live.url)
    field = phone.page.get_by_label("Have a code?")
    field.fill("ABCD-EFG")
    phone.tap("Find table")
    expect(field).to_have_accessible_description(
        "No game has that code. Check its eight characters."
    )
    phone.tap("Dansk")
    expect(phone.page.get_by_label("Har du en kode?")).to_have_value("ABCD-EFG")


def test_a_blank_name_is_refused_beside_its_field(live, new_phone):
    phone = new_phone(locale="da-DK")
    phone.page.goto(f"{live.url}/#/new/snyd")
    field = phone.page.get_by_label("Dit navn")
    field.fill("  ")
    phone.tap("Åbn bordet")
    expect(field).to_have_accessible_description("Skal udfyldes.")
    expect(phone.text("Skal udfyldes.")).to_be_in_viewport()


def test_a_name_that_is_html_stays_text_on_every_screen(live, referee, phone):
    host = referee.create_game("meyer", name=HTML, options={"lives": 1}, script={"dice": [5, 4]})
    bo = referee.join_game(host.game.id, name="Bo")

    def shown_in(*places):
        for place in places:
            expect(phone.page.locator(place).first).to_contain_text(HTML)
        assert phone.page.locator("img").count() == 0
        assert phone.fits()

    phone.page.goto(f"{live.url}/#/{host.game.id}")
    shown_in(".roster")
    host.start(first_seat=0)
    host.play(Roll())
    host.play(Call(value=54))
    shown_in(".seats", ".bubble", ".story", "#narration")
    bo.wait_for_turn(timeout=30)
    bo.play(Lift())
    shown_in(".reveal", ".column .aside", ".roster")


def test_a_danish_phone_gets_danish_and_can_change_to_english(live, new_phone):
    phone = new_phone(locale="da-DK")
    phone.page.goto(f"{live.url}/#/new/meyer")
    expect(phone.heading("Husregler")).to_be_visible()
    expect(phone.text("Meyer koster to")).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", "da")

    phone.tap("English")
    phone.page.reload()

    expect(phone.heading("House rules")).to_be_visible()
    expect(phone.text("Meyer costs two")).to_be_visible()


def test_add_a_bot_stays_where_it_is_as_the_list_grows(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida")
    phone.take_over(live.url, ida)
    place = phone.button("Add a bot").bounding_box()
    for _ in range(4):
        ida.add_bot()
    expect(phone.listed("Players")).to_have_count(5)
    assert phone.button("Add a bot").bounding_box() == place
