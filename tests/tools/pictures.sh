#!/usr/bin/env bash
# pictures.sh [PROGRAM]: plays the game in a real terminal, and saves the pictures in docs/images/.
set -euo pipefail
program=$(readlink -f "${1:-build/finch-arcade}")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

# picture FILE SIZE KEYS ARGUMENT...
picture() {
    local file=$1 size=$2 keys=$3
    shift 3
    tests/tools/screenshot -o "$file" --size "$size" -k "$keys" -- XDG_STATE_HOME="$home" XDG_DATA_HOME="$home" \
        "$program" --config /dev/null --no-history --finch sim --seed 7 "$@" >/dev/null
}

# The README's animation is three clips, one for each game.
route='Enter wait=0.2 h Enter wait=0.2 l l Enter wait=0.2 k k Enter wait=0.2 h Enter'
picture "$home/1.gif" 80x24 'r wait=1.1 r wait=1.1 r wait=1.6' duel --level 1 --first-to 3
picture "$home/2.gif" 80x24 '5 0 Enter wait=0.3 7 5 Enter wait=0.3 6 2 Enter wait=0.3 6 8 Enter wait=1.2' \
    guess --rules classic --secrets 68
picture "$home/3.gif" 80x24 "l j j $route wait=1.8" puzzle --level 12
/usr/bin/python3 - "$home"/[123].gif <<'END'
import sys
from PIL import Image, ImageSequence

frames = [frame.convert("RGB") for clip in sys.argv[1:] for frame in ImageSequence.Iterator(Image.open(clip))]
frames[0].save("docs/images/play.gif", save_all=True, append_images=frames[1:], loop=0,
               duration=[frame.info["duration"] for frame in frames])
END

picture docs/images/duel.png 80x24 'r wait=1 r wait=1 p wait=1 r wait=1' duel --level 2
picture docs/images/puzzle.png 80x24 'l j j Enter h Enter l l' puzzle --level 12
picture docs/images/projector.png 120x36 '5 0 Enter 7 5 Enter 6 2 Enter' guess --rules classic --secrets 68

# The gradebook of a small class, as LibreOffice prints it. This needs soffice and pdftoppm.
arcade() { env -i HOME="$home" XDG_DATA_HOME="$home/class/$1" "$program" "${@:2}" --history >/dev/null; }
echo "save $home/week1.puzzle" | arcade teacher puzzle --size 3x3 --moves 3 --seed 1 --unaided
# pupil MACHINE NAME CONTEST_PICKS LEVEL_PICKS
pupil() {
    echo "$3" | arcade "$1" puzzle "$home/week1.puzzle" --player "$2"
    echo "$4" | arcade "$1" puzzle --level 1 --player "$2"
}
pupil pc1 Robin 'a1 b1 b2 b1' 'b2 a2'
pupil pc2 Sky 'a1 a2 a3 b3' 'b2 a2'
pupil pc3 Kit 'a1 b1' 'b2 b1'
images=$PWD/docs/images
cd "$home"
arcade teacher stats --players --from class --xlsx marks.xlsx
HOME=$home soffice --headless --convert-to pdf marks.xlsx >/dev/null
pdftoppm -png -singlefile -r 110 -y 60 -H 265 -W 920 marks.pdf "$images/marks"
