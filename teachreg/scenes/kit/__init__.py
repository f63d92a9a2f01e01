"""All that a file of figures needs: it says `from teachreg.scenes.kit import *`."""

from teachreg.scenes.kit import patterns
from teachreg.scenes.kit.example import *
from teachreg.scenes.kit.figure import *
from teachreg.scenes.kit.marks import *
from teachreg.scenes.kit.pieces import *
from teachreg.scenes.kit.sample import *
from teachreg.scenes.kit.scales import *
from teachreg.scenes.kit.scene import *
