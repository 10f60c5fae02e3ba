"""WebKit, which every iPhone's browser uses, and Firefox. Selenium drives both."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.programs import program
from tests.server import PATIENCE

SETTLED = """return document.readyState === "complete"
    && !document.querySelector(".htmx-request, .htmx-settling")"""


@contextmanager
def announcing(*command):
    """Run a program for the length of a block. Yields the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen and a message bus of its own."""
    options = webdriver.WebKitGTKOptions()
    installed = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = program("MINIBROWSER", "MiniBrowser", *map(str, installed))
    options.add_argument("--automation")
    driver = program("WEBKITWEBDRIVER", "WebKitWebDriver")
    xvfb, dbus = program("XVFB", "Xvfb"), program("DBUS_DAEMON", "dbus-daemon")
    with (
        announcing(xvfb, "-displayfd", "1", "-screen", "0", "800x1200x24") as display,
        announcing(dbus, "--session", "--print-address") as bus,
    ):
        desktop = {"DISPLAY": f":{display}", "DBUS_SESSION_BUS_ADDRESS": bus, "LANGUAGE": "en"}
        service = webdriver.WebKitGTKService(driver, env=os.environ | desktop)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("FIREFOX", "firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    service = webdriver.FirefoxService(program("GECKODRIVER", "geckodriver"))
    with webdriver.Firefox(options=options, service=service) as browser:
        yield browser


class Window:
    """A narrow window, worked by the mouse and keyboard. Each step waits for the page."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        browser.set_window_size(500, 1000)  # neither goes much narrower

    def open(self, path):
        self.browser.get(self.site + path)

    def wait_until(self, condition, what):
        try:
            return WebDriverWait(self.browser, PATIENCE, 0.05).until(lambda _: condition())
        except TimeoutException:
            text = self.browser.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"{what} at {self.browser.current_url}:\n{text}") from None

    def find(self, selector):
        def found():
            settled = self.browser.execute_script(SETTLED)
            return settled and self.browser.find_elements(By.CSS_SELECTOR, selector)

        return self.wait_until(found, f"no {selector}")[0]

    def click(self, selector):
        element = self.find(selector)
        self.browser.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()

    def type(self, keys):
        """Into whatever has the focus, leaving its selection as it is."""
        webdriver.ActionChains(self.browser).send_keys(keys).perform()

    def drag(self, *spots):
        """Press at the first point of the viewport, and let go at the last."""
        actions = webdriver.ActionChains(self.browser, duration=0)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*spots[0]).pointer_down()
        for spot in spots[1:]:
            mouse.move_to_location(*spot)
        mouse.pointer_up()
        actions.perform()
