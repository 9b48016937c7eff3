document.getElementById("app")?.append("Meyer");
