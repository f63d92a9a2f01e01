"""One visit is enough, and a newly published version then takes over whole."""

import os
import shutil

from browser.website import answer_rightly, hosted, turn_to, until_running
from playwright.sync_api import expect

from teachreg.site.serving import Handler
from teachreg.site.versions import stamp_version

LESSON = "00_start_here.html"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => setTimeout(done, 50));
  return worker.state;
}"""  # noqa: E501


class Host(Handler):
    """Playwright's own offline switch does not stop a service worker's requests."""

    is_reachable = True
    asked = []

    def do_GET(self):
        if Host.is_reachable:
            Host.asked.append(self.path)
            super().do_GET()


def publish_anew(folder):
    page = folder / LESSON
    page.write_bytes(page.read_bytes().replace(b"</h1>", b" (revised)</h1>"))
    with next(folder.glob("app-*/site.js")).open("a") as script:
        script.write("\n")
    stamp_version(folder)


def test_it_works_offline_and_then_takes_up_a_new_version(chromium, built_site, tmp_path):
    with (
        hosted(chromium, built_site, tmp_path, Host) as site,
        site.opened("glossary.html", service_workers="allow") as page,
    ):
        page.wait_for_function("navigator.serviceWorker.controller")
        Host.is_reachable = False
        page.goto(site.address)
        turn_to(page, LESSON)
        answer_rightly(page.locator(".live.exercise").first)
        assert page.problems == []

        Host.is_reachable = True
        publish_anew(site.folder)
        # Halfway through an upload, one page is still the old one.
        revised = (site.folder / LESSON).read_bytes()
        shutil.copy(built_site / LESSON, site.folder)
        assert page.evaluate(UPDATE) == "redundant"
        # The upload ends within the second, so the page's date does not show that it has changed.
        was = (site.folder / LESSON).stat()
        (site.folder / LESSON).write_bytes(revised)
        os.utime(site.folder / LESSON, (was.st_atime, was.st_mtime))
        Host.asked.clear()
        assert page.evaluate(UPDATE) == "activated"
        assert [path for path in Host.asked if path.endswith(".zst")] == []

        Host.is_reachable = False
        with page.expect_event("load"):
            page.locator(".sidebar-tree a[href='glossary.html']").click()
        turn_to(page, LESSON)
        expect(page.locator("article h1")).to_contain_text("(revised)")
        expect(page.locator(".live.exercise").first).to_contain_text("✓ Done")
        kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"  # noqa: E501
        listed = (site.folder / "offline.js").read_text(encoding="utf-8")
        assert [url for url in page.evaluate(kept) if url.split("?")[1] not in listed] == []


def test_with_no_offline_copy_a_new_page_never_meets_the_old_scripts(
    chromium, built_site, tmp_path
):
    with hosted(chromium, built_site, tmp_path) as site, site.opened("glossary.html") as page:
        publish_anew(site.folder)
        with page.expect_event("load"):
            page.locator(".sidebar-tree a[href='formulas.html']").click()
        until_running(page)
        app = next(site.folder.glob("app-*")).name
        expect(page.locator(f"script[src='{app}/site.js']")).to_have_count(1)
        assert page.problems == []
