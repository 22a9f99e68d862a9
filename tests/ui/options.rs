use const_minefield::minefield;

fn main() {
    minefield!(5, 5, 1, start = (2, 2), mines = 17);
    minefield!(9, 9, 1, safe = (9, 0));
    minefield!(9, 9, 1, start = 4);
    minefield!(9, 9, 1, start = (4, -1));
    minefield!(9, 9, 1, density = 6/5);
    minefield!(9, 9, 1, density = 1/0);
    minefield!(9, 9, 1, density = 0.2);
    minefield!(9, 9, 1, density = 1/4 + 1);
    minefield!(9, 9, 1, bombs = 10);
    minefield!(9, 9, 1, 10);
    minefield!(9, 9, 1, mines);
    minefield!(9, 9, 1, no_guess);
    minefield!(9, 9, 1, mines = 10, mines = 11);
    minefield!(9, 9, 1, mines = 10, density = 1/5);
    minefield!(9, 9, 1, start = (0, 0), safe = (1, 1));
}
