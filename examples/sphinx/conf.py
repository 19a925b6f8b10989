project = "Encodings"
html_static_path = ["_static"]
html_js_files = [("asmlens/asmlens.js", {"defer": "defer"})]
html_theme_options = {"navigation_with_keys": True}
