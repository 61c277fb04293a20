import httpx
import pytest
import trustme
from playwright.sync_api import expect
from starlette.requests import Request
from starlette.responses import Response

from video_queue_tests.web.conftest import serving

TOKEN = "a-token-for-these-tests"


@pytest.fixture
def behind_https(open_page, monkeypatch, tmp_path):
    """The address of a proxy that ends TLS and, as nginx does by default, replaces the host."""
    monkeypatch.setenv("VIDEO_QUEUE_REVIEW_TOKEN", TOKEN)
    upstream = open_page().base_url

    async def proxy(scope, receive, send):
        request = Request(scope, receive)
        headers = {name: value for name, value in request.headers.items() if name != "host"}
        target = upstream.copy_with(path=scope["path"], query=scope["query_string"] or None)
        async with httpx.AsyncClient(trust_env=False, verify=False) as client:
            answer = await client.request(
                request.method, target, headers=headers, content=await request.body()
            )
        await Response(answer.content, answer.status_code, answer.headers)(scope, receive, send)

    pem = tmp_path / "proxy.pem"
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    with serving(proxy, ssl_certfile=pem, lifespan="off") as port:
        yield f"https://127.0.0.1:{port}"


def test_a_colleague_follows_a_link_through_an_https_proxy(stocked, behind_https, visit):
    shop, link = stocked(2), "/?catalog=shop&q=Product+1"
    page = visit(link, behind_https, ignore_https_errors=True)

    def enter(token):
        page.fill("[name=token]", token)
        page.click("button")

    enter("not the token")
    expect(page.locator("[role=alert]")).to_have_text("That is not the token.")
    page.reload()
    enter(TOKEN)
    expect(page).to_have_url(behind_https + link)
    assert [cookie["secure"] for cookie in page.context.cookies()] == [True]

    expect(page.locator("video")).to_have_js_property("duration", 6)
    page.click(".card [value=approve]")
    expect(page.locator("#notice")).to_contain_text("Approved Product 1")
    assert shop.states() == {"complete": 2, "review": 2}

    page.click("text=Sign out")
    expect(page.locator("h1")).to_have_text("Sign in to review")
    assert page.goto(link).status == 401
