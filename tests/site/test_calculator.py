from playwright.sync_api import expect

from escarmouche.cli.gateway import RULESETS


def test_the_odds_follow_the_form(new_window, size):
    with new_window(size, refusals=[422]) as table:
        page = table.visit("#/odds/dbg").page
        to_hit = page.locator(".headlines b").first
        expect(to_hit).to_have_text("58%")  # 7 or more on two dice
        page.get_by_label("Cover").select_option("heavy")
        expect(to_hit).to_have_text("28%")
        expect(page.locator(".chart li", has_text="Missed")).to_contain_text("72%")
        page.get_by_label("Distance").fill("200")
        expect(page.locator(".headlines [data-rule]")).to_have_attribute("data-rule", "dbg.range")
        assert not table.is_wider_than_the_screen()


def test_every_form_has_a_chart_and_takes_a_profile(table):
    for ruleset in RULESETS:
        page = table.visit(f"#/odds/{ruleset}").page
        expect(page.get_by_role("radio", name=RULESETS[ruleset].name)).to_be_checked()
        for form in page.get_by_role("group", name="Roll").get_by_role("radio").all():
            form.check()
            for profiles in page.get_by_label("Profile").all():
                profiles.select_option(index=1)
            page.locator('.sum[aria-busy="false"] .chart li').first.wait_for()
            assert page.locator(".headlines b").count(), (ruleset, page.locator(".headlines").inner_text())
