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
    minefield!(9, 9, 1 mines = 10);
    minefield!(9, 9, 1, mines = 10%);
    minefield!(4097, 4096, 1);
    minefield!(9, 9, 1 / (2 - 2));
    minefield!(9, 4 - 5, 1);
}

minefield! { static BOARD: [[i8; 9]; 8] = (9, 9, 1); }
minefield! { static FIRST = (9, 9, 1), static SECOND = (9, 9, 2) }
minefield! { static mut CHANGING = (9, 9, 1); }
minefield! { static NESTED = minefield!(9, 9, 1); }
minefield! { let local = (9, 9, 1); }
