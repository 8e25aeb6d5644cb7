"""A Canvas and a Moodle on the loopback address, which answer as their documentation and source say."""

import html
import json
import re
import threading
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

TOKEN = "7~made0up0token0for0the0stand0ins"


@dataclass
class Shell:
    """A course on a stand-in. `refused` withholds its chapters."""

    id: int
    title: str
    chapters: list[str] = field(default_factory=list)
    created: date = date(2020, 8, 1)
    description: str = ""
    blueprint: int | None = None
    published: bool = False
    refused: bool = False


class Call(NamedTuple):
    method: str
    target: str
    headers: dict[str, str]
    body: str

    @property
    def course_id(self):
        """The course whose chapters are asked for, if any are."""
        found = re.search(r"/courses/(\d+)/modules|courseid=(\d+)", self.target + self.body)
        return int(found[1] or found[2]) if found else None


class Answer(NamedTuple):
    """`body` is data or raw bytes. With `cut_at`, the connection is dropped after that many of them."""

    body: object
    status: int = 200
    headers: tuple[tuple[str, str], ...] = ()
    cut_at: int | None = None


DROPPED = Answer(None, status=0)
CUT_SHORT = Answer([{"id": 1, "name": "Half a reply"}], cut_at=9)
THROTTLED_403 = Answer(b"403 Forbidden (Rate Limit Exceeded)\n", 403)
THROTTLED_429 = Answer(b"429 Too Many Requests (Rate Limit Exceeded)\n", 429)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        call = Call(self.command, self.path, dict(self.headers), sent)
        self.server.calls.append(call)
        answer = self.server.fault(call) or self.server.answer(call)
        self.close_connection = answer is DROPPED or answer.cut_at is not None
        if answer is not DROPPED:
            body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
            self.send_response_only(answer.status)
            for name, value in [*answer.headers, ("Content-Length", len(body))]:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body[: answer.cut_at])

    do_POST = do_GET


class StandIn(ThreadingHTTPServer):
    """Serves inside a `with` block. `fault` may give an answer to a call in place of the right one."""

    def __init__(self, shells=()):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.shells = {shell.id: shell for shell in shells}
        self.token = TOKEN
        self.calls = []
        self.fault = lambda call: None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def add(self, *shells):
        self.shells |= {shell.id: shell for shell in shells}

    def asked(self):
        return [call.course_id for call in self.calls if call.course_id]

    def answer(self, call):
        return Answer([])


class Canvas(StandIn):
    name, options = "canvas", ("--account", "1")
    largest_page = 100
    may_read_blueprints = True
    unauthorized = Answer(
        {"status": "unauthorized", "errors": [{"message": "user not authorized to perform that action"}]}, 401
    )

    def answer(self, call):
        if call.headers.get("Authorization") != f"Bearer {self.token}":
            challenge = ("WWW-Authenticate", 'Bearer realm="canvas-lms"')
            return Answer({"errors": [{"message": "Invalid access token."}]}, 401, (challenge,))
        path, query = urlsplit(call.target).path, parse_qs(urlsplit(call.target).query)
        if call.method == "GET" and path == "/api/v1/accounts/1/courses":
            shells = [shell for shell in self.shells.values() if shell.blueprint or "blueprint_associated" not in query]
            return self.page(path, query, shells, lambda shell: self.course(shell, query.get("include[]", [])))
        route = re.fullmatch(r"/api/v1/courses/(\d+)/(modules|blueprint_subscriptions)", path)
        shell = self.shells.get(int(route[1])) if route and call.method == "GET" else None
        if shell is None:
            return Answer({"errors": [{"message": "The specified resource does not exist."}]}, 404)
        if route[2] == "modules":
            modules = [{"id": place, "name": name, "position": place} for place, name in enumerate(shell.chapters, 1)]
            return self.unauthorized if shell.refused else self.page(path, query, modules, dict)
        subscriptions = [{"id": 9, "template_id": 8, "blueprint_course": {"id": shell.blueprint}}]
        return Answer(subscriptions if shell.blueprint else []) if self.may_read_blueprints else self.unauthorized

    def page(self, path, query, items, as_data):
        size = min(int(query.get("per_page", [10])[0]), self.largest_page)
        number = int(query.get("page", [1])[0])
        pages = {"current": number, "first": 1} | ({"next": number + 1} if number * size < len(items) else {})
        links = [f'<{self.url}{path}?{urlencode(query | {"page": n}, True)}>; rel="{rel}"' for rel, n in pages.items()]
        shown = items[(number - 1) * size : number * size]
        return Answer(list(map(as_data, shown)), headers=(("link", ",".join(links)),))

    def course(self, shell, included):
        optional = {"public_description": None, "syllabus_body": shell.description or None}
        return {
            "id": shell.id,
            "name": shell.title,
            "course_code": f"C-{shell.id}",
            "sis_course_id": f"SIS-{shell.id}" if shell.id % 2 else None,
            "account_id": 1,
            "created_at": f"{shell.created}T15:04:05Z",
            "workflow_state": "available" if shell.published else "unpublished",
        } | {key: optional[key] for key in included}


class Moodle(StandIn):
    """It lives in a folder of its host, and reports every error with status 200."""

    name, options = "moodle", ()
    functions = ("core_course_get_courses", "core_course_get_contents")

    def __init__(self, shells=()):
        super().__init__(shells)
        self.url += "/learn"

    def error(self, code, message):
        return Answer({"exception": "moodle_exception", "errorcode": code, "message": message})

    def answer(self, call):
        form = {key: values[0] for key, values in parse_qs(call.body).items()}
        if call.target != "/learn/webservice/rest/server.php":
            return Answer(b"<html>Not found</html>", 404)
        if form.get("moodlewsrestformat") != "json":
            return Answer(b"<RESPONSE></RESPONSE>")
        if form.get("wstoken") != self.token:
            return self.error("invalidtoken", "Invalid token - token not found")
        if form["wsfunction"] not in self.functions:
            return self.error("accessexception", "Access control exception")
        if form["wsfunction"] == "core_course_get_contents":
            return self.sections(self.shells.get(int(form["courseid"])))
        if wanted := form.get("options[ids][0]"):
            return Answer([self.course(shell) for shell in self.shells.values() if shell.id == int(wanted)])
        front_page = self.course(Shell(1, "Example Academy")) | {"format": "site", "categoryid": 0}
        return Answer([front_page, *map(self.course, self.shells.values())])

    def sections(self, shell):
        if shell is None:
            return self.error("invalidrecord", "Can't find data record in database table course.")
        if shell.refused:
            return self.error("errorcoursecontextnotvalid", f"You cannot execute functions in course {shell.id}.")
        names = enumerate(map(html.escape, ["General", *shell.chapters]))
        return Answer([{"id": 70 + place, "name": name, "section": place, "modules": []} for place, name in names])

    def course(self, shell):
        created = int(datetime.fromisoformat(f"{shell.created}T15:04:05").replace(tzinfo=UTC).timestamp())
        return {
            "id": shell.id,
            "fullname": html.escape(shell.title),
            "shortname": f"C-{shell.id}",
            "idnumber": f"SIS-{shell.id}" if shell.id % 2 else "",
            "summary": shell.description,
            "format": "topics",
            "categoryid": 1,
            "timecreated": created,
            "timemodified": created + shell.published,
        }
