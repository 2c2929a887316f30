"""Headless Chromium, for looking at HTML reports."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--hide-scrollbars",
]


class Browser(webdriver.Chrome):
    """Resolves no host names, and logs the page's messages and requests."""

    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def get(self, url):
        """On a busy machine, the driver may return while the page is still being read."""
        super().get(url)
        loaded = "return document.readyState == 'complete' && (location.href == 'about:blank') == arguments[0]"
        WebDriverWait(self, 60, 0.02).until(lambda _: self.execute_script(loaded, url == "about:blank"))

    def show(self, path, width=1200, scheme="light", media="screen"):
        """Opens the file at `path` in a window `width` pixels wide, with empty logs."""
        metrics = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.get("about:blank")
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media, "features": features})
        self.get_log("browser")
        self.get_log("performance")
        self.get(path.as_uri())

    def each(self, selector, expression):
        """Returns the JavaScript `expression` of `e` for each element that `selector` matches."""
        script = f"return Array.from(document.querySelectorAll(arguments[0]), (e) => {expression})"
        return self.execute_script(script, selector)
