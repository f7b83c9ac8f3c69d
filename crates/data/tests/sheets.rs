//! Files as spreadsheets save them give the clean file's numbers, or a fault that names the cause.

use carom_data::{Fault, MOST_ROWS, Mark, Sheet, Table, check_bytes};
use fastrand::Rng;

type Columns = Vec<(String, Vec<Option<f64>>)>;

fn read(text: &str, mark: Option<Mark>) -> Result<Columns, Fault> {
    let table = Table::of(Sheet::read(text, None)?, &["L", "T"])?;
    let column = |name| {
        let index = table.find(name)?.ok_or_else(|| Fault::new(0..0, "no column", ""))?;
        table.column(index, mark).map(|column| (column.unit, column.values))
    };
    ["L", "T"].into_iter().map(column).collect()
}

fn clean() -> Columns {
    vec![("m".into(), vec![Some(0.25), Some(1200.0)]), ("s".into(), vec![Some(-1.125), Some(2.5)])]
}

macro_rules! reads_as_clean {
    ($($name:ident: $text:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(read($text, None), Ok(clean()));
        }
    )*};
}

reads_as_clean! {
    plain: "L (m),T (s)\n0.25,-1.125\n1200,2.5\n";
    no_final_line_end: "L (m),T (s)\n0.25,-1.125\n1200,2.5";
    semicolons_and_decimal_commas: "L (m);T (s)\n0,25;-1,125\n1200;2,5\n";
    semicolons_and_points: "L (m);T (s)\n0.25;-1.125\n1200;2.5\n";
    tabs_and_decimal_commas: "L (m)\tT (s)\n0,25\t-1,125\n1200\t2,5\n";
    quoted_decimal_commas: "L (m),T (s)\n\"0,25\",\"-1,125\"\n1200,\"2,5\"\n";
    spaces_before_quotes: "\"L (m)\", \"T (s)\"\n\"0,25\", \"-1,125\"\n1200, \"2,5\"\n";
    bars: "L (m) | T (s)\n0.25 | -1.125\n1200 | 2.5\n";
    columns_lined_up_by_spaces: "# L (m)   T / s\n  0.25  -1.125 \n  1200     2.5\n";
    thousands_commas: "L (m),T (s)\n0.25,-1.125\n\"1,200.0\",2.5\n";
    thousands_points: "L (m);T (s)\n0,25;-1,125\n1.200,0;2,5\n";
    thousands_spaces: "L (m);T (s)\n0,25;−1,125\n1\u{202f}200,0;2,5\n";
    thousands_apostrophes: "L (m);T (s)\n0.25;-1.125\n1'200;2.5\n";
    exponents: "L (m);T (s)\n2,5E-01;-1,125E+00\n1,2e3;+2,5\n";
    a_sep_line: "sep=;\nL (m);T (s)\n0,25;-1,125\n1200;2,5\n";
    a_title_with_commas: "Lab 3, pendulum, May\nMass (g);50\n;\nL (m);T (s)\n0,25;-1,125\n1200;2,5\n";
    a_title_that_ends_like_a_heading: "Period T against length L,,\n,L (m),T (s)\n,0.25,-1.125\n,1200,2.5\n";
    empty_rows_and_columns: "\n\nL (m),,T (s),\n,,,\n0.25,,-1.125,\n\n1200,,2.5,\n,,,\n";
    remarks: "L (m),T (s)\n# first day, morning\n0.25,-1.125\n1200,2.5\nMeasured twice,\n";
    a_repeated_header: "L (m),T (s)\n0.25,-1.125\nL (m),T (s)\n1200,2.5\n";
    square_brackets: "L [m],T[s]\n0.25,-1.125\n1200,2.5\n";
    slashes: "L / m,T/s\n0.25,-1.125\n1200,2.5\n";
    a_row_of_units: "L,T\n(m),s\n0.25,-1.125\n1200,2.5\n";
    units_in_the_cells: "L,T (s)\n0.25 m,-1.125\n1200m,2.5 s\n";
    words_before_the_symbol: "Length L (m),\"Period\nT (s)\"\n0.25,-1.125\n1200,2.5\n";
    another_letter_case: "l (m),t (s)\n0.25,-1.125\n1200,2.5\n";
    a_column_of_words: "Who,T (s),L (m)\n\"A; B\",-1.125,0.25\n\"5\"\" ball, red\",2.5,1200\n";
    rows_of_totals: "Who,L (m),T (s)\nA,0.25,-1.125\nMax,1200,2.5\nTotal:,1200.25,1.375\n";
    units_given_twice: "L (m),T\n[m],[s]\n0.25,-1.125\n1200,2.5\n";
    a_unit_in_the_heading_or_below_it: "L (m),T\n,s\n0.25,-1.125\n1200,2.5\n";
    units_in_the_first_row_of_values: "L (m),T (s)\n+0.25 m,-1.125 s\n1200 m,2.5 s\n";
    numbered_labels: "run,L (m),T (s)\n#1,0.25,-1.125\n#2,1200,2.5\n";
    full_width_characters: "L （m）,T (s)\n０．２５,-1.125\n1200,2.5\n";
    numbers_kept_as_text: "L (m),T (s)\n=\"0.25\",'-1.125\n1200,2.5\n";
}

macro_rules! refused {
    ($($name:ident: $text:expr => $spot:expr, $cause:expr;)*) => {$(
        #[test]
        fn $name() {
            let Fault { span, message, hint } = read($text, None).unwrap_err();
            assert_eq!(&$text[span], $spot);
            assert!(format!("{message}; {hint}").contains($cause), "{message}; {hint}");
        }
    )*};
}

refused! {
    nothing: "\n,,\n" => "", "no data";
    only_a_header: "L,T\n" => "L,T", "no rows";
    no_header: "1,2\n3,4\n" => "1,2", "no header";
    bare_decimal_commas: "L,T\n0,25,1,5\n" => "0,25,1,5", "decimal comma";
    an_ambiguous_comma: "L,T\n\"1,234\",2\n" => "\"1,234\"", "two ways";
    an_ambiguous_point: "L;T\n1.234;2\n" => "1.234", "two ways";
    a_point_among_commas: "L;T\n1;1,5\n2;3.125\n3;4,5\n" => "3.125", "two ways";
    a_comma_among_points: "L\tT\n1\t1.5\n2\t3,125\n" => "3,125", "two ways";
    a_point_beside_commas: "L;T\n1,5;2\n2,5;3.125\n" => "3.125", "two ways";
    limits_in_the_first_row: "L,T\n<0.1,<0.2\n1,2\n" => "<0.1", "not a number";
    fractions_in_the_first_row: "L,T\n1/2,1/4\n1,2\n" => "1/2", "a fraction";
    units_that_disagree: "L (m),T (s)\nmm,ms\n1,2\n" => "mm", "not a number";
    a_letter_for_a_digit: "L,T\n1,2\n2,1.O\n" => "1.O", "not a number";
    a_word: "L,T\n1,2\nlong,2\n" => "long", "not a number";
    a_broken_formula: "L,T\n1,2\n#DIV/0!,2\n" => "#DIV/0!", "spreadsheet's formula";
    a_time_of_day: "L,T\n1,12:30\n" => "12:30", "a date, a time";
    mixed_units: "L (m),T\n1 m,2\n5 cm,3\n" => "5 cm", "not a number";
    an_open_quote: "L,T,Who\n1,2,\"A\n3,4,B\n" => "\"", "never closed";
    twin_columns: "L,T,T\n1,2,3\n" => "T", "two columns";
    too_large_to_hold: "L,T\n1,1e999\n" => "1e999", "not a number";
}

#[test]
fn a_given_mark_settles_an_ambiguous_number() {
    let first = |mark| read("L\tT\n1,234\t2\n", Some(mark)).unwrap()[0].1[0];
    assert_eq!([first(Mark::Point), first(Mark::Comma)], [Some(1234.0), Some(1.234)]);
}

#[test]
fn a_blank_is_no_value_and_not_zero() {
    let columns = read("L,T\n1,\n2,NA\n#N/A,3\n4\n", None).unwrap();
    assert_eq!(columns[0].1, [Some(1.0), Some(2.0), None, Some(4.0)]);
    assert_eq!(columns[1].1, [None, None, Some(3.0), None]);
}

#[test]
fn a_unit_keeps_its_own_brackets() {
    let headings = "c (J/(kg K)),c / J/(kg K),v/(m/s),v / m/s\n1,2,3,4";
    let table = Table::of(Sheet::read(headings, None).unwrap(), &[]).unwrap();
    let found: Vec<_> = table.headings.iter().map(|it| (&*it.name, &*it.unit)).collect();
    assert_eq!(found, [("c", "J/(kg K)"), ("c", "J/(kg K)"), ("v", "m/s"), ("v", "m/s")]);
}

#[test]
fn a_missing_column_is_not_taken_from_its_capital() {
    let table = Table::of(Sheet::read("n,T\n1,2", None).unwrap(), &["t", "T"]).unwrap();
    assert_eq!((table.find("t"), table.find("T")), (Ok(None), Ok(Some(1))));
}

#[test]
fn a_table_starts_below_its_title_and_remarks() {
    let start = |text| Sheet::read(text, None).unwrap().start();
    assert_eq!(start("Lab,\nDate,2 May\n,\nL,T\n1,2\n3,4\n"), 2);
    assert_eq!(start("Ball,e\nsteel,0.9\n\nclay,0\nglass,0.7\n"), 0);
    assert_eq!(start("Name\nAnn Lee\n"), 0);
}

#[test]
fn the_limits_are_kept() {
    let rows = |count| read(&format!("L,T\n{}", "1,2\n".repeat(count)), None);
    assert_eq!(rows(MOST_ROWS).unwrap()[0].1.len(), MOST_ROWS);
    assert!(rows(2 * MOST_ROWS).unwrap_err().message.contains("limit"));
    assert!(read(&"1,".repeat(500), None).unwrap_err().message.contains("limit"));
    assert!(check_bytes(&vec![b'1'; 5 << 20]).unwrap_err().message.contains("limit"));
    assert!(check_bytes(b"PK\x03\x04...").unwrap_err().message.contains(".xlsx"));
}

#[test]
fn numbers_in_any_dialect_are_read_exactly_or_refused() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let delimiter = random.choice([",", ";", "\t"]).unwrap();
        let (decimal, other) = if random.bool() { (".", ",") } else { (",", ".") };
        let thousands = random.choice(["", " ", "'", other]).unwrap();
        let decimals = random.usize(1..5);
        let mut text = format!("L{delimiter}T\n");
        let mut wanted = vec![(String::new(), Vec::new()); 2];
        for _ in 0..random.usize(1..6) {
            for (column, ending) in [delimiter, "\n"].into_iter().enumerate() {
                let whole = random.u32(..3_000_000) >> random.u32(..22);
                let fraction: String = (0..decimals).map(|_| random.digit(10)).collect();
                wanted[column].1.push(format!("{whole}.{fraction}").parse().ok());
                let mut cell = whole.to_string();
                for at in (1..cell.len()).rev().skip(2).step_by(3) {
                    cell.insert_str(at, thousands);
                }
                cell += &format!("{decimal}{fraction}");
                let quote = if cell.contains(delimiter) { "\"" } else { "" };
                text += &format!("{quote}{cell}{quote}{ending}");
            }
        }
        match read(&text, None) {
            Err(fault) => assert!(decimals == 3 && fault.message.contains("two ways"), "{text}"),
            Ok(found) => assert_eq!(found, wanted, "{text}"),
        }
    }
}

#[test]
fn any_text_is_read_or_refused_at_a_real_place() {
    const PIECES: [&str; 28] = [
        "L", "T", ",", ",", ";", "\t", " ", "\n", "\n", "\"", "1", "234", ".", "-", "−", "e", "(",
        ")", "[", "/", "#", "%", "µ", "sep=", "'", "=", "\u{feff}", "\u{a0}",
    ];
    for seed in 0..1000 {
        let random = &mut Rng::with_seed(seed);
        let mut text = if random.bool() { "L,T\n".to_owned() } else { String::new() };
        (0..random.usize(..30)).for_each(|_| text += random.choice(PIECES).unwrap());
        if let Err(fault) = read(&text, None) {
            assert!(text.get(fault.span).is_some(), "{text:?}");
        }
        if let Ok(sheet) = Sheet::read(&text, None) {
            let mut cells = sheet.rows[sheet.start()..].iter().flat_map(|row| &row.cells);
            assert!(cells.all(|cell| text.get(cell.span.clone()).is_some()), "{text:?}");
        }
    }
}

#[test]
fn a_mark_parts_thousands_where_its_column_shows_that() {
    let first = |text| read(text, None).unwrap()[0].1[0];
    assert_eq!(first("L;T\n3.125;1\n1.200,5;2\n"), Some(3125.0));
    assert_eq!(first("L\tT\n3,125\t1\n1,200,000\t2\n"), Some(3125.0));
}

#[test]
fn values_that_are_struck_out_are_counted() {
    let counts = |text| {
        let table = Table::of(Sheet::read(text, None).unwrap(), &["x", "y"]).unwrap();
        (table.rows.len(), table.commented)
    };
    assert_eq!(counts("run,x,y\n#1,1,2\n#2,2,4\n3,3,6\n"), (1, 2));
    assert_eq!(counts("who,x,y\n#Ann,1,2\nBo,2,4\n"), (1, 1));
    assert_eq!(counts("x,y\n# 1,2\n# a remark, in words\n2,4\n"), (1, 1));
}
