"""Drawing scenes, and showing live figures and forms.

`layout` places a scene's marks on a canvas, and `svg` and `still` each draw the result. `live` and
`form` answer the browser's messages, through `widgets` in a notebook and `host` elsewhere.
"""
