#pragma once

#include "core/base/Field.h"

#include <QString>

#include <optional>
#include <vector>

namespace raptor {

/// What is known about the spreadsheet that wrote a number. It settles whether "2,000" is two or two thousand.
enum class DecimalMark : std::uint8_t { Unknown, Point };

/// A whole number as spreadsheets show it: "3", "3.0", "3,00", "12,500", "1 000", "1E+03", "(5)", "TRUE".
/// Throws if it is empty, not whole, ambiguous or outside `range`.
int parseNumberCell(QStringView cell, ValueRange range = {}, DecimalMark mark = DecimalMark::Unknown);

/// The same for a field, which also takes the name of a choice, or "Yes" and "No" for a flag.
int parseFieldCell(QStringView cell, const FieldInfo& field, DecimalMark mark = DecimalMark::Unknown);

/// What typing `text` makes of a number: "*1.5", "/2", "+10%", "-10%", "+=5" or "-=5", rounded to the nearest. Nothing
/// if the text is no such edit, as "+5" and "-5" are not. Throws if it is malformed, or the result is outside `range`.
std::optional<int> applyRelativeEdit(QStringView text, int current, ValueRange range = {});

/// "[20 -40 0]". The brackets stop a spreadsheet from seeing a number, date or formula. Zeros at the end are left
/// out, except among the first `used`.
QString formatArrayCell(std::span<const std::int16_t> values, int used = 0);
/// Exactly `size` values, padded with zeros. Brackets are optional; spaces, commas, semicolons or bars separate.
std::vector<std::int16_t> parseArrayCell(QStringView cell, int size);

/// Puts an apostrophe before text that a spreadsheet would take for a formula, number or date.
QString formatTextCell(const QString& text);
/// The reverse. It also drops spaces around text that has no apostrophe.
QString parseTextCell(QStringView cell);

} // namespace raptor
