"""Save a lesson with still pictures in place of widgets, which the docs call "asleep".

No cell looks run, and a line at the top says to choose Run All. Jupyter's server loads this module
as an extension, so a student's copy is saved that way too.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
FIRST_CELL = "import teachreg as tr"
_RUN_ALL_PROMPT = (
    "This lesson is asleep. To wake its figures and questions, choose Run ▸ Run All Cells."
)


def replace_widgets_with_stills(notebook: dict[str, Any]) -> None:
    """Remove the widgets and execution counts, in place. The cells' text is not changed."""
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    notebook["metadata"].pop("widgets", None)
    for cell in code:
        # Jupyter shows a count of 0 as it shows none. nbval refuses outputs that have none.
        cell["execution_count"] = 0
        for output in cell["outputs"]:
            # Without its kernel a widget says "model not found".
            output.get("data", {}).pop(WIDGET_VIEW, None)
            if "execution_count" in output:
                output["execution_count"] = None
    # That cell prints nothing, so running it clears the line.
    if first := next((cell for cell in code if "".join(cell["source"]) == FIRST_CELL), None):
        line = {"text/markdown": f"> **{_RUN_ALL_PROMPT}**", "text/plain": _RUN_ALL_PROMPT}
        first["outputs"] = [{"output_type": "display_data", "data": line, "metadata": {}}]


def _before_saving(model: dict[str, Any], **_: Any) -> None:
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if notebook and "cells" in notebook.get("metadata", {}).get("teachreg", {}):
        replace_widgets_with_stills(notebook)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_saving)
