//! The arithmetic that number fields accept. No function takes two arguments, so a comma is always a decimal point.

use std::f64::consts::{E, PI, TAU};

/// Bounds the parser's recursion.
const LONGEST: usize = 256;

/// `None` unless the result is a number that an `f32` can hold.
pub fn evaluate(text: &str) -> Option<f64> {
    if text.len() > LONGEST {
        return None;
    }
    let text = text.to_lowercase().replace(',', ".").replace('−', "-").replace('×', "*").replace('π', "pi");
    let mut parser = Parser { rest: &text };
    let result = parser.sum()?;
    // Adding zero turns -0 into 0.
    (parser.rest.trim().is_empty() && (result as f32).is_finite()).then_some(result + 0.0)
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Option<f64> {
        let mut total = self.product()?;
        while let Some(operator) = self.take_one_of("+-") {
            total += if operator == '+' { self.product()? } else { -self.product()? };
        }
        Some(total)
    }

    fn product(&mut self) -> Option<f64> {
        let mut total = self.power()?;
        while let Some(operator) = self.take_one_of("*/%") {
            match operator {
                '*' => total *= self.power()?,
                '/' => total /= self.power()?,
                _ => total %= self.power()?,
            }
        }
        Some(total)
    }

    fn power(&mut self) -> Option<f64> {
        if let Some(sign) = self.take_one_of("+-") {
            return self.power().map(|number| if sign == '-' { -number } else { number });
        }
        let base = self.operand()?;
        Some(if self.take_one_of("^").is_some() { base.powf(self.power()?) } else { base })
    }

    fn operand(&mut self) -> Option<f64> {
        if self.take_one_of("(").is_some() {
            let inner = self.sum()?;
            return self.take_one_of(")").map(|_| inner);
        }
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let function: fn(f64) -> f64 = match self.take(letters) {
            "" => return self.number(),
            "pi" => return Some(PI),
            "tau" => return Some(TAU),
            "e" => return Some(E),
            "abs" => f64::abs,
            "ceil" => f64::ceil,
            "cos" => f64::cos,
            "deg" => f64::to_degrees,
            "exp" => f64::exp,
            "floor" => f64::floor,
            "ln" => f64::ln,
            "rad" => f64::to_radians,
            "round" => f64::round,
            "sin" => f64::sin,
            "sqrt" => f64::sqrt,
            "tan" => f64::tan,
            _ => return None,
        };
        self.operand().map(function)
    }

    fn number(&mut self) -> Option<f64> {
        let bytes = self.rest.as_bytes();
        let in_number = |&index: &usize| match bytes[index] {
            b'0'..=b'9' | b'.' | b'e' => true,
            b'+' | b'-' => index > 0 && bytes[index - 1] == b'e',
            _ => false,
        };
        self.take((0..bytes.len()).take_while(in_number).count()).parse().ok()
    }

    fn take_one_of(&mut self, symbols: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let symbol = self.rest.chars().next().filter(|&next| symbols.contains(next))?;
        self.take(1);
        Some(symbol)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }
}
