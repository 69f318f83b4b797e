"""A cookie is a device, whose player can change under it."""

from websockets.frames import CloseCode

from tests.live_server import LiveServer


def test_a_linked_cookie_reaches_the_table_until_it_is_dropped(tmp_path, visit):
    with LiveServer(tmp_path, device_check_seconds=1) as server:
        laptop, phone = visit(server), visit(server)
        table = laptop.new_table()
        code = laptop.post("/api/devices/link", json={"label": "Laptop"}).json()["code"]
        listed = phone.post("/api/devices", json={"code": code, "label": "Phone"}).json()
        tab = phone.open(table)
        assert tab.you["seat"] == "S"
        laptop.delete(f"/api/devices/{listed['devices'][1]['id']}").raise_for_status()
        assert tab.close_code() == CloseCode.TRY_AGAIN_LATER
        assert phone.get(f"/api/tables/{table}").status_code == 404
