use const_minefield::minefield;

fn main() {
    minefield!(9, 9);
    minefield!(9, 9, mines = 10);
    minefield!(0, 9, 1);
    minefield!(9, 0, 1);
    minefield!(-3, 9, 1);
    minefield!(9, 9.5, 1);
    minefield!(9, 9, "42");
    minefield!(9, 9, -1);
    minefield!(9, 9, 18446744073709551616);
    minefield!(4097, 4096, 1);
}

minefield! { static BOARD: Minefield<9, 9> = (9, 9, 1); }
