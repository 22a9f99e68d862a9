#!/usr/bin/env python3
"""A port of docs/reproducibility.md, compared with the command line.

Usage: python3 tests/port.py PATH_TO_MINEFIELD_BINARY

It is written from the documentation, not from the Rust, so that a mismatch shows where the two
disagree. It covers all that needs no complete reasoning. A board is the set of its mines.
"""

import itertools
import json
import subprocess
import sys

MAX = 2**64 - 1


# Random words


def random_words(seed):
    z = (seed + 0x9E3779B97F4A7C15) & MAX
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MAX
    z = (z ^ z >> 27) * 0x94D049BB133111EB & MAX
    z ^= z >> 31
    state = z << 64 | z | 1
    while True:
        state = state * 0x2360ED051FC65DA44385DF649FCCF645 % 2**128
        word, turn = (state >> 64) ^ (state & MAX), state >> 122
        yield (word >> turn | word << (64 - turn)) & MAX


def choose(n, x):
    """A number below n, or None if the choice is rejected."""
    p = x * n
    return None if p % 2**32 < 2**32 % n else p >> 32


def pick(words, n):
    while True:
        choice = choose(n, next(words) % 2**32)
        if choice is not None:
            return choice


def digits(a, b):
    while a:
        digit, a = (1, 2 * a - b) if 2 * a >= b else (0, 2 * a)
        yield digit


# Boards


class Grid:
    def __init__(self, rows, cols):
        self.rows, self.cols, self.area = rows, cols, rows * cols
        self.neighbors = [
            self.box(r - 1, c - 1, 3) - {r * cols + c} for r in range(rows) for c in range(cols)
        ]

    def box(self, top, left, side):
        """The squares of a side x side box that are on the board."""
        return {
            r * self.cols + c
            for r in range(max(top, 0), min(top + side, self.rows))
            for c in range(max(left, 0), min(left + side, self.cols))
        }

    def cells(self, board):
        flat = [-1 if s in board else len(self.neighbors[s] & board) for s in range(self.area)]
        return [flat[s : s + self.cols] for s in range(0, self.area, self.cols)]


def scatter(words, area, a, b):
    if a in (0, b):
        return set(range(area)) if a else set()
    board = set()
    for block in range(0, area, 64):
        unsettled, mines = MAX, 0
        for digit in digits(a, b):
            word = next(words)
            if digit:
                mines |= unsettled & word
            unsettled &= ~word
            if not unsettled:
                break
        board |= {block + 8 * i + j for i in range(8) for j in range(8) if mines >> (8 * j + i) & 1}
    return {s for s in board if s < area}


def census(words, fit, a, b):
    left, count = fit, 0
    for digit in digits(a, b):
        if not left:
            break
        taken = [next(words) for _ in range((left + 63) // 64)]
        taken[-1] >>= 64 - ((left - 1) % 64 + 1)
        settled = sum(bin(word).count("1") for word in taken)
        count += digit * settled
        left -= settled
    return count


def exact_count(words, area, count, clear):
    dense = count > area // 2
    rarer = area - count if dense else count
    k = 0 if area < 1024 else 64 * rarer // area
    board = scatter(words, area, 64 - k if dense else k, 64) - clear
    while len(board) != count:
        word = next(words)
        for dart in (word % 2**32, word >> 32):
            square = choose(area, dart)
            if square is None or square in clear:
                continue
            if len(board) < count:
                board.add(square)
            elif len(board) > count:
                board.discard(square)
    return board


def plain_board(words, grid, mines=None, density=None, safe=None, start=None):
    clear = set()
    if safe:
        clear = grid.box(*safe, 1)
    if start:
        clear = grid.box(start[0] - 1, start[1] - 1, 3)
    if mines is None:
        a, b = density or (1, 2 if grid.rows < 5 else grid.rows - 3)
        if grid.area < 1024:
            return scatter(words, grid.area, a, b) - clear
        mines = census(words, grid.area - len(clear), a, b)
    return exact_count(words, grid.area, mines, clear)


# Puzzles


def live_clues(grid, board, undecided):
    """Each live clue's undecided neighbors, row by row."""
    return {
        s: near & undecided
        for s, near in enumerate(grid.neighbors)
        if s not in undecided and s not in board and not near.isdisjoint(undecided)
    }


def decide(board, clues, difficulty, may_pair=lambda a, b: True):
    """What one clue decides, or else two. The rules are sound, so `board` says how."""
    lacks = {s: len(near & board) for s, near in clues.items()}
    decided = set()
    for s, near in clues.items():
        if lacks[s] in (0, len(near)):
            decided |= near
    if not decided and difficulty == "medium":
        for a, b in itertools.permutations(clues, 2):
            if lacks[a] - lacks[b] == len(clues[a] - clues[b]) and may_pair(a, b):
                decided |= clues[a] ^ clues[b]
    return decided


def reason(grid, board, undecided, difficulty):
    """Removes from `undecided` all that the rules decide."""
    while decided := decide(board, live_clues(grid, board, undecided), difficulty):
        undecided -= decided


def reason_unopened(grid, board, undecided, clues, difficulty):
    """What the rules decide from these clues alone."""
    left = set(undecided)
    while decided := decide(board, {s: n for s in clues if (n := grid.neighbors[s] & left)}, difficulty):
        left -= decided
    return undecided - left


def prove(grid, board, start, strongest):
    """The result, or None if the proof fails, and the squares left undecided."""
    undecided = set(range(grid.area)) - grid.box(*start, 1)
    for difficulty in ("easy", "medium"):
        reason(grid, board, undecided, difficulty)
        if undecided <= board:
            return difficulty, undecided
        if difficulty == strongest:
            return None, undecided


def mend(words, grid, board, undecided, surplus):
    """Steps 1 and 2 of a repair: the squares to flip, or None if no block qualifies."""
    for top, left in itertools.product(range(0, grid.rows, 4), range(0, grid.cols, 4)):
        stuck = (grid.box(top, left, 4) & undecided) - board
        wall = sorted({n for s in stuck for n in grid.neighbors[s]} - undecided)
        if wall:
            break
    else:
        return None
    around = grid.box(top - 1, left - 1, 6)
    clues = [near for s, near in live_clues(grid, board, undecided).items() if s in around]
    if not clues:
        return {wall[pick(words, len(wall))]}
    coin = pick(words, 2)
    border = len(grid.box(top - 2, left - 2, 8)) < 64
    if surplus + coin + border > 0:
        return min((near & board for near in clues), key=len)
    return min((near - board for near in clues), key=len)


def repair(words, grid, board, undecided, mines, clear, strongest):
    """Changes `board` in place. False if it is abandoned."""
    while (flips := mend(words, grid, board, undecided, len(board) - mines)) is not None:
        board ^= flips
        reason(grid, board, undecided, strongest)
    if undecided - board:
        return False
    while len(board) != mines:
        square = pick(words, grid.area)
        if square not in clear and (square in board) == (len(board) > mines):
            board ^= {square}
    return True


def puzzle(words, grid, mines, start=None, difficulty=None):
    start = start or (grid.rows // 2, grid.cols // 2)
    clear = grid.box(start[0] - 1, start[1] - 1, 3)
    strongest = difficulty or "medium"
    plain_draws = 0
    if grid.area <= 512 and 100 * mines <= 21 * grid.area:
        plain_draws = 64 if difficulty else 1024
    for draw in itertools.count():
        board = exact_count(words, grid.area, mines, clear)
        result, undecided = prove(grid, board, start, strongest)
        for _ in range(0 if draw < plain_draws else 64):
            if result or not repair(words, grid, board, undecided, mines, clear, strongest):
                break
            result, undecided = prove(grid, board, start, strongest)
        if result and difficulty in (None, result):
            return board


def joined_strip(words, grid, mines, start=None):
    """A strip whose search has run out of work. Counting that work is too slow here."""
    turn = (lambda a, b: (b, a)) if grid.rows < grid.cols else (lambda a, b: (a, b))
    length, width = turn(grid.rows, grid.cols)
    line, across = turn(*(start or (grid.rows // 2, grid.cols // 2)))
    n, board = length // 64, set()
    for i in range(n):
        first, end = length * i // n, length * (i + 1) // n
        top, bottom = first + 2 * (i > 0), end - 2 * (i < n - 1)
        count = mines * (i + 1) // n - mines * i // n
        inside, whole = Grid(bottom - top, width), Grid(end - first, width)
        while True:
            nearest = (min(max(line, top), bottom - 1) - top, across)
            found = puzzle(random_words(next(words)), inside, count, nearest)
            piece = {square + (top - first) * width for square in found}
            if prove(whole, piece, (min(max(line, first), end - 1) - first, across), "medium")[0]:
                break
        for square in piece:
            row, col = turn(first + square // width, square % width)
            board.add(row * grid.cols + col)
    return board


# Puzzles made to order


def gap(value, bounds):
    return max(bounds[0] - value, value - bounds[1], 0)


def lone_clues(grid, board):
    zeros = {s for s in range(grid.area) if s not in board and board.isdisjoint(grid.neighbors[s])}
    return zeros, {s for s in range(grid.area) if s not in board and zeros.isdisjoint(grid.neighbors[s])} - zeros


def clicks(grid, board):
    zeros, lone = lone_clues(grid, board)
    openings = 0
    while zeros:
        openings, reached = openings + 1, {zeros.pop()}
        while reached := zeros & set().union(*(grid.neighbors[s] for s in reached)):
            zeros -= reached
    return openings + len(lone)


class Order:
    """A search for a rating and a 3BV, with no stall but pairs."""

    def __init__(self, words, grid, mines, rating=(0, MAX), bbbv=(0, MAX), start=None, difficulty=None):
        self.words, self.grid, self.mines, self.difficulty = words, grid, mines, difficulty
        self.ratings, self.bbbvs = rating, (max(bbbv[0], 2), bbbv[1])
        self.start = start or (grid.rows // 2, grid.cols // 2)
        self.clear = grid.box(self.start[0] - 1, self.start[1] - 1, 3)
        self.strongest = difficulty or ("easy" if rating[1] == 0 else "medium")

    def waves(self):
        """Yields each wave before it opens, with the undecided squares and the stalls so far."""
        grid, stalls = self.grid, 0
        wave = grid.box(*self.start, 1)
        undecided = set(range(grid.area)) - wave
        while wave:
            yield wave, undecided, stalls
            clues = live_clues(grid, self.board, undecided)
            decided = reason_unopened(grid, self.board, undecided, clues, "easy")
            if decided <= self.board and self.strongest == "medium":
                decided = reason_unopened(grid, self.board, undecided, clues, "medium")
                stalls += not decided <= self.board
            undecided -= decided
            wave = decided - self.board

    def measure(self):
        """The distance, the rating and the 3BV, or None if the board is not solvable."""
        *_, (_, undecided, rating) = self.waves()
        if not undecided <= self.board:
            return None
        bbbv, level = clicks(self.grid, self.board), "medium" if rating else "easy"
        return gap(rating, self.ratings) + gap(bbbv, self.bbbvs) + (self.difficulty not in (None, level)), rating, bbbv

    def try_swap(self, swap):
        self.board ^= swap
        after = self.measure()
        if after and after[0] <= self.distance:
            self.distance, self.rating, self.bbbv = after
        else:
            self.board ^= swap

    def check_swap(self, swap, undecided, top, left):
        grid, board, undecided = self.grid, self.board ^ swap, set(undecided)
        tops = range(max(top - 20, 0), min(top + 24, grid.rows), 4)
        lefts = range(max(left - 20, 0), min(left + 24, grid.cols), 4)
        areas = [grid.box(t - 1, l - 1, 6) for t in tops for l in lefts]
        allowed, needed = set().union(*areas), swap | grid.neighbors[min(swap & board)]
        together = lambda a, b: any(a in area and b in area for area in areas)
        while needed & undecided:
            clues = {s: near for s, near in live_clues(grid, board, undecided).items() if s in allowed}
            if not (decided := decide(board, clues, self.strongest, together)):
                return False
            undecided -= decided
        self.board = board
        return True

    def pick_among(self, squares, times, fits):
        return next((s for _ in range(times) if fits(s := squares[pick(self.words, len(squares))])), None)

    def climb(self):
        for _ in range(8):
            if self.distance == 0:
                return
            kinds = (lambda s: s in self.board, lambda s: s not in self.board and s not in self.clear)
            swap = {self.pick_among(range(self.grid.area), 64, fits) for fits in kinds}
            before = gap(self.bbbv, self.bbbvs)
            if None not in swap and (not before or gap(clicks(self.grid, self.board ^ swap), self.bbbvs) < before):
                self.try_swap(swap)

    def pick_swap(self, front, unseen):
        first = front[pick(self.words, len(front))]
        if first in self.clear:
            return None
        near = sorted(self.grid.box(first // self.grid.cols - 4, first % self.grid.cols - 4, 9))
        fits = lambda s: s in unseen and (s in self.board) != (first in self.board) and s not in self.clear
        second = self.pick_among(near, 16, fits)
        return None if second is None else {first, second}

    def sweep(self, kind, pace):
        grid, opened, gain = self.grid, 0, 0
        goal = gap(self.bbbv, self.bbbvs) if kind == "3BV" else self.ratings[0]
        direction = 1 if self.bbbv < self.bbbvs[0] else -1
        for wave, undecided, stalls in self.waves():
            closed = undecided | wave | self.board
            unseen = {s for s in undecided if grid.neighbors[s] <= closed}
            for top, left in itertools.product(range(0, grid.rows, 4), range(0, grid.cols, 4)):
                have = gain if kind == "3BV" else stalls
                if have >= goal or 4 * (2 * have + 1) * (grid.area - self.mines) > goal * opened * pace:
                    break
                front = sorted({n for s in wave & grid.box(top, left, 4) for n in grid.neighbors[s]} & unseen)

                def score(board):
                    clues = grid.box(top - 1, left - 1, 6) - undecided - board
                    return sum(len(reason_unopened(grid, board, undecided, clues, d) - board) for d in ("easy", "medium"))

                for _ in range(len(front) * {"exact": 3, "rough": 16, "3BV": 1}[kind]):
                    if (kind == "exact" and self.distance == 0) or (kind != "3BV" and score(self.board) == 0):
                        break
                    if not (swap := self.pick_swap(front, unseen)):
                        continue
                    if kind == "3BV":
                        change = len(lone_clues(grid, self.board ^ swap)[1]) - len(lone_clues(grid, self.board)[1])
                        if change * direction > 0 and self.check_swap(swap, undecided, top, left):
                            gain += abs(change)
                    elif kind == "rough" and score(self.board ^ swap) < score(self.board):
                        self.check_swap(swap, undecided, top, left)
                    elif kind == "exact" and score(self.board ^ swap) <= score(self.board):
                        self.try_swap(swap)
            opened += len(wave)
        self.distance, self.rating, self.bbbv = self.measure()

    def search(self):
        grid, ordinary = self.grid, "easy" if self.strongest == "easy" else None
        while True:
            self.board = puzzle(random_words(next(self.words)), grid, self.mines, self.start, ordinary)
            self.distance, self.rating, self.bbbv = self.measure()
            if self.rating > self.ratings[1] and not ordinary:
                ordinary = "easy"
                continue
            if grid.area > 1024:
                if self.ratings[0] - self.rating > 8:
                    self.sweep("rough", 8 + 1000 * self.ratings[0] // grid.area)
                for _ in range(8):
                    if gap(self.bbbv, self.bbbvs) > 8:
                        self.sweep("3BV", 9)
            sweeps = in_vain = 0
            while self.distance and in_vain < 12 + grid.area // 32:
                before = self.distance
                if self.rating < self.ratings[0] and not gap(self.bbbv, self.bbbvs):
                    self.sweep("exact", 8 + 4 * sweeps)
                    sweeps += 1
                self.climb()
                in_vain = 0 if self.distance < before else in_vain + 1
            if self.distance == 0:
                return self.board


def ordered(*request, **options):
    return Order(*request, **options).search()


# Paper puzzles and problems


def paper(words, grid, mines, difficulty=None):
    """The mines, and the squares that show a clue."""
    squares = set(range(grid.area))

    def is_solvable(shown, reasoning):
        return reason_unopened(grid, board, squares - shown, shown, reasoning) == squares - shown

    while True:
        board = plain_board(random_words(next(words)), grid, mines)
        for _ in range(64):
            has_swapped = False
            for s in range(grid.area):
                if s in board and grid.neighbors[s] <= board:
                    while (target := pick(words, grid.area)) in board:
                        pass
                    board, has_swapped = board ^ {s, target}, True
            if not has_swapped:
                break
        else:
            continue
        rounds = {}
        for s in sorted(squares - board):
            tells_much = difficulty == "easy" and len(grid.neighbors[s] & board) not in (1, 2, 3)
            rounds[s] = pick(words, 4) + 2 * (len(grid.neighbors[s]) == 8) + 2 * tells_much
        shown = squares - board
        for s in sorted(rounds, key=rounds.get):
            if is_solvable(shown - {s}, difficulty or "medium"):
                shown.remove(s)
        if difficulty != "medium" or not is_solvable(shown, "easy"):
            return board, shown


def ordered_paper(words, grid, mines, rating):
    """The same, with no stall but pairs."""

    def measure(roles):
        board, shown = ({s for s, role in enumerate(roles) if role == wanted} for wanted in ("mine", "clue"))
        left, stalls = set(range(grid.area)) - shown, 0
        while True:
            left -= reason_unopened(grid, board, left, shown, "easy")
            clues = {s: near for s in shown if (near := grid.neighbors[s] & left)}
            if not (found := decide(board, clues, "medium" if rating[1] else "easy")):
                return gap(stalls, rating), left, shown, board
            left, stalls = left - found, stalls + 1

    def near(square, reach):
        squares = sorted(grid.box(square // grid.cols - reach, square % grid.cols - reach, 2 * reach + 1))
        return squares[pick(words, len(squares))]

    while True:
        board = plain_board(random_words(next(words)), grid, mines)
        roles = ["mine" if s in board else "blank" for s in range(grid.area)]
        now = measure(roles)
        for (d, u, c), picks, reach, toggles, finishes in [((20, -2, -4), 12, 0, 4, False), ((8, 2, 1), MAX, 2, 2, True)]:
            cost = lambda draft: d * draft[0] + u * len(draft[1]) + c * len(draft[2])
            least, in_vain = cost(now), 0
            while (now[0] or finishes and now[1]) and in_vain < 12 * grid.area:
                in_vain += 1
                for _ in range(min(picks, grid.area)):
                    if (center := pick(words, grid.area)) in now[1]:
                        break
                a, kind, changed = near(center, reach), pick(words, 8), list(roles)
                b = pick(words, grid.area) if kind == 7 else a if kind < toggles else near(a, 1)
                changed[a], changed[b] = roles[b], roles[a]
                if a == b and roles[a] != "mine":
                    changed[a] = "clue" if roles[a] == "blank" and len(now[2]) < grid.area * 2 // 5 else "blank"
                if changed == roles:
                    continue
                after, word = measure(changed), next(words)
                if cost(after) <= cost(now) + ((word & -word).bit_length() - 1 if word else 64):
                    roles, now = changed, after
                    if cost(now) < least:
                        least, in_vain = cost(now), 0
        if not now[0] and not now[1]:
            return now[3], now[2]


def problem(words, grid, mines, needs, start=None):
    """The mines, and the open squares."""
    squares, safe = set(range(grid.area)), grid.area - mines
    play, fewest = Order(words, grid, mines, start=start), min(21, safe // 3)
    while True:
        play.board = board = exact_count(words, grid.area, mines, play.clear)
        aim, views, opened, before = fewest + pick(words, safe - fewest), [], set(), 0
        for wave, _, stalls in play.waves():
            if opened and (stalls > before) == (needs == "pair"):
                views.append(opened)
            opened, before = opened | wave, stalls
        view = next((view for view in views if len(view) >= aim), views[-1] if views else None)
        if view is None or len(view) < fewest:
            continue
        while more := {n for s in view if board.isdisjoint(grid.neighbors[s]) for n in grid.neighbors[s]} - view:
            view |= more
        finds_safe = lambda rules: reason_unopened(grid, board, squares - view, view, rules) - board
        if next((kind for kind, rules in [("easy", "easy"), ("pair", "medium")] if finds_safe(rules)), None) == needs:
            return board, view


# The comparison


def cases():
    """Yields (generator, rows, cols, seed, count, options)."""
    fills = [(0, 1), (1, 1), (1, 2), (3, 8), (63, 64), (1, 3), (2, 6), (5, 7), (1, 1000)]
    sizes = [(1, 1), (4, 9), (5, 7), (6, 11), (8, 8), (31, 33), (32, 32), (4, 300), (25, 41)]
    seeds = random_words(1)
    for rows, cols in sizes:
        area = rows * cols
        for clear, most in [({}, 0), ({"safe": (0, cols - 1)}, 1), ({"start": (rows // 2, 0)}, 6)]:
            fit = max(area - most, 0)
            counts = {0, 1, area // 64, area // 5, area // 2, area // 2 + 1, area * 4 // 5, fit}
            requests = [{}] + [{"density": fill} for fill in fills]
            requests += [{"mines": count} for count in sorted(counts) if count <= fit]
            for request in requests:
                yield plain_board, rows, cols, next(seeds), 1, {**request, **clear}

    # A run from 2^64 - 1 wraps around to seed 0.
    yield plain_board, 9, 9, 0, 1, {}
    yield plain_board, 9, 9, MAX, 3, {"mines": 10, "start": (4, 4)}
    yield plain_board, 40, 40, MAX, 3, {"density": (1, 5), "start": (20, 20)}

    puzzles = [
        (9, 9, 10, None),  # Plain draws.
        (8, 10, 16, (0, 0)),
        (10, 10, 21, None),  # The densest with plain draws, and one mine more.
        (10, 10, 22, None),
        (16, 32, 60, None),  # The largest with plain draws, and one square more.
        (19, 27, 60, None),
        (9, 9, 30, (8, 0)),  # Many repairs.
        (13, 14, 55, None),
        (32, 32, 170, None),  # Draws that scatter.
        (3, 60, 37, None),  # Walls of mines.
        (3, 60, 50, (0, 0)),
        (40, 3, 28, None),
        (16, 30, 99, None),
        (20, 20, 130, None),  # Repairs far from the border.
    ]
    for rows, cols, mines, start in puzzles:
        for difficulty in (None, "easy", "medium"):
            options = {"mines": mines, "start": start, "difficulty": difficulty}
            yield puzzle, rows, cols, next(seeds), 2, options
    yield puzzle, 9, 9, MAX, 2, {"mines": 20}

    # Seeds whose boards depend on a rare branch.
    yield plain_board, 30, 33, 70931, 1, {"mines": 200}  # A rejected dart.
    yield puzzle, 3, 60, 1677004, 1, {"mines": 50}  # A rejected pick.
    yield puzzle, 4, 49, 0, 1, {"mines": 41}  # All 1,024 plain draws fail.
    # All 64 repairs fail.
    yield puzzle, 4, 63, 2136186238, 1, {"mines": 89, "start": (0, 14), "difficulty": "easy"}
    # Dense draws, and abandoned boards.
    yield puzzle, 8, 11, 4122377838, 1, {"mines": 51, "start": (2, 10), "difficulty": "easy"}
    yield joined_strip, 3, 900, 26, 1, {"mines": 675}

    yield ordered, 9, 9, 1, 10, {"mines": 10, "rating": (6, 6)}
    yield ordered, 9, 9, 1, 10, {"mines": 12, "rating": (1, 1), "start": (0, 8)}
    yield ordered, 5, 5, 1, 30, {"mines": 3, "rating": (0, 0)}
    yield ordered, 9, 9, 1, 5, {"mines": 10, "bbbv": (0, 8), "difficulty": "medium"}
    yield ordered, 13, 14, 1, 3, {"mines": 36, "rating": (9, 10), "bbbv": (75, 99)}
    yield ordered, 16, 30, 1, 1, {"mines": 99, "rating": (12, 99)}
    yield ordered, 18, 58, 1, 1, {"mines": 190, "rating": (20, 99)}  # A rough sweep.
    yield ordered, 18, 58, 1, 1, {"mines": 170, "bbbv": (0, 230)}  # 3BV sweeps.

    for difficulty in (None, "easy", "medium"):
        yield paper, 10, 10, 1, 5, {"mines": 25, "difficulty": difficulty}
        yield paper, 5, 9, 1, 10, {"mines": 24, "difficulty": difficulty}  # Buried mines.
    yield paper, 1, 3, 0, 10, {"mines": 2}  # They go in a circle.

    yield ordered_paper, 10, 10, 1, 2, {"mines": 25, "rating": (8, 8)}
    yield ordered_paper, 5, 9, 1, 5, {"mines": 12, "rating": (0, 0)}
    yield ordered_paper, 5, 6, 1, 10, {"mines": 8, "rating": (4, 5)}  # Drafts that stick.

    for needs in ("easy", "pair"):
        yield problem, 9, 9, 1, 30, {"mines": 10, "needs": needs}
        yield problem, 5, 7, 1, 30, {"mines": 8, "needs": needs, "start": (0, 6)}
        yield problem, 16, 30, 1, 5, {"mines": 99, "needs": needs}


def arguments(generator, rows, cols, seed, count, options):
    args = ["generate", "--format", "json"] + {plain_board: [], problem: [], paper: ["--paper"], ordered_paper: ["--paper"]}.get(generator, ["--no-guess"])
    for name, value in dict(rows=rows, cols=cols, seed=seed, count=count, **options).items():
        if isinstance(value, tuple):
            value = {"density": "/", "rating": "..=", "bbbv": "..="}.get(name, ",").join(map(str, value))
        if value is not None:
            args += [f"--{name}", str(value)]
    return args


def fault(binary, case):
    """What is wrong with the program's answer, or None."""
    generator, rows, cols, seed, count, options = case
    try:
        run = subprocess.run([binary, *arguments(*case)], capture_output=True, text=True, timeout=60)
        if run.returncode:
            return f"exit status {run.returncode}: {run.stderr.strip()}"
        boards = [json.loads(line) for line in run.stdout.splitlines()]
    except (OSError, subprocess.TimeoutExpired, ValueError, KeyError, TypeError) as error:
        return repr(error)
    if len(boards) != count:
        return f"{len(boards)} boards, not {count}"
    grid = Grid(rows, cols)
    for i, theirs in enumerate(boards):
        ours = generator(random_words((seed + i) & MAX), grid, **options)
        if generator in (paper, ordered_paper, problem):
            shown = {s for s, clue in enumerate(sum(theirs["clues"], [])) if clue is not None}
            ours, theirs = (grid.cells(ours[0]), ours[1]), (theirs["cells"], shown)
        else:
            ours, theirs = grid.cells(ours), theirs["cells"]
        if ours != theirs:
            return f"board {i} differs\n  port:    {ours}\n  program: {theirs}"
    return None


def main():
    if len(sys.argv) != 2:
        sys.exit("usage: python3 tests/port.py PATH_TO_MINEFIELD_BINARY")
    passed = failed = 0
    for case in cases():
        problem = fault(sys.argv[1], case)
        if problem:
            print(f"minefield {' '.join(arguments(*case))}: {problem}")
            failed += 1
        else:
            passed += 1
    print(f"{passed} passed, {failed} failed")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
