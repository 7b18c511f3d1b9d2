"""The program that is frozen."""

import sys

from pig.cli.frozen import main

sys.exit(main())
