"""Drawing scenes. `layout` places everything once; `svg` and `still` each draw the result."""
