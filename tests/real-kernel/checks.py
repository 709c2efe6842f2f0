"""Lists the trials, runs them, and counts their checks."""
import sys
import termios
import traceback
from collections.abc import Callable

TRIALS: dict[str, Callable[[], None]] = {}
results: list[bool] = []


def trial(function: Callable[[], None]) -> Callable[[], None]:
    TRIALS[function.__name__] = function
    return function


def note(text: object) -> None:
    print("     " + str(text).replace("\n", "\n     "))


def expect(passed: bool, claim: str, evidence: object = "") -> None:
    results.append(passed)
    print("ok  " if passed else "FAIL", claim)
    if evidence != "" and not passed:
        note(evidence)


def run_trials(reset: Callable[[], None]) -> None:
    """Those named on the command line, or all, with a reset before each."""
    for name in sys.argv[1:] or TRIALS:
        print(f"\n== {name}")
        try:
            reset()
            TRIALS[name]()
        except Exception:
            expect(False, "the trial ran to its end", traceback.format_exc())


def give_verdict() -> None:
    failed = results.count(False)
    print(f"\n{failed} of {len(results)} checks failed." if failed else f"\nAll {len(results)} checks passed.")
    termios.tcdrain(sys.stdout)
