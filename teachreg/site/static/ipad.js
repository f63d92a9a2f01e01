// An iPad calls itself a Mac, and Pyodide tells them apart by touch points, to avoid a crash in iPadOS 18.
// A worker is not told of them, so the page gives their number as its name.

navigator.maxTouchPoints = Number(self.name);
