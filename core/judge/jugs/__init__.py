"""The jug problems of other judges. The Cola tab plays them all."""

from .boj14867 import Boj14867
from .milk3 import Boj2251, Milk3
from .pails import Pails
from .poj3414 import Poj3414
from .pour1 import Pour1
from .uva571 import Uva571
from .uva10603 import Uva10603

JUG_PROBLEMS = Pour1(), Poj3414(), Uva571(), Uva10603(), Milk3(), Boj2251(), Pails(), Boj14867()
