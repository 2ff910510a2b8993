"""Reads the canvas's pixels under the cells of the grid."""

from checkers_core import Position, Side

SQUARES = range(1, 33)

# Offsets are in squares from a cell's centre.
SAMPLE = """(offsets) => {
  const canvas = document.querySelector("#canvas");
  const frame = canvas.getBoundingClientRect();
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  pen.drawImage(canvas, 0, 0);
  const scale = canvas.width / frame.width;
  return [...document.querySelectorAll("[data-square]")].map((cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    const colours = offsets.map(([right, down]) => {
      const [left, top] = [x - frame.x + width * (0.5 + right), y - frame.y + width * (0.5 + down)];
      return [...pen.getImageData(Math.floor(left * scale), Math.floor(top * scale), 1, 1).data.slice(0, 3)];
    });
    return [Number(cell.dataset.square), colours];
  });
}"""
FACE, MIDDLE, OUTLINE, CORNER = [-0.24, -0.03], [0, 0], [0, -0.445], [-0.44, -0.44]


def _sample(player, *offsets):
    return dict(player.frame.evaluate(SAMPLE, list(offsets)))


def next_frame(player):
    player.frame.evaluate("new Promise(requestAnimationFrame)")


def pieces_in(fen):
    """The same shape as `pieces` gives."""
    position = Position.from_fen(fen)
    letters = {square: side.value[0] for side in Side for square in position.squares(side)}
    return {square: letter.upper() if position.piece_at(square).king else letter for square, letter in letters.items()}


def pieces(player):
    """A letter for each square with a piece on it: "r" or "w", and a capital if it wears a crown."""
    seen = {}
    for square, ((red, green, _), middle) in _sample(player, FACE, MIDDLE).items():
        if red > 190 and not 120 < green < 190:
            letter = "w" if green > 120 else "r"
            has_crown = middle[1] > 190 and middle[2] < 120
            seen[square] = letter.upper() if has_crown else letter
    return seen


def _bright(player, offset):
    return {square for square, [(_, green, _)] in _sample(player, offset).items() if green > 160}


def outlined(player):
    return _bright(player, OUTLINE)


def dotted(player):
    return _bright(player, MIDDLE) - set(pieces(player))


def tinted(player):
    return {square for square, [(red, _, _)] in _sample(player, CORNER).items() if red > 130}
