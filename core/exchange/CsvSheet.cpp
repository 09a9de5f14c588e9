#include "core/exchange/CsvSheet.h"

#include "core/base/Error.h"
#include "core/files/TextDecoding.h"

#include <QHash>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// How far down the header may be, below titles and blank rows.
constexpr int lastHeaderLine = 200;

/// "Frame rate" and "frame_rate" are the same column.
QString columnKey(QString name) {
    return name.removeIf([](QChar character) { return !character.isLetterOrNumber(); }).toLower();
}

QString columnKey(std::string_view name) {
    return columnKey(QString::fromUtf8(name.data(), std::ssize(name)));
}

/// Each column's number, by its name and by its titles. A name wins over another column's title.
QHash<QString, int> columnKeys(std::span<const CsvColumn> columns) {
    QHash<QString, int> keys;
    for (int column = 0; column < countOf(columns); ++column) {
        keys.insert(columnKey(columns[column].name), column);
        for (const std::string_view title : columns[column].titles) {
            keys.insert(columnKey(title), keys.value(columnKey(title), column));
        }
    }
    return keys;
}

bool isBlank(const QString& cell) {
    return QStringView(cell).trimmed().isEmpty();
}

/// A picture that really has such a name is written with an apostrophe.
bool isTotals(const QStringList& row) {
    const auto label = std::ranges::find_if_not(row, isBlank);
    return QStringList{"total", "totals", "total:", "sum", "grand total"}.contains(label->trimmed(),
                                                                                   Qt::CaseInsensitive);
}

struct Header {
    std::ptrdiff_t knownColumns = 0;
    QChar separator;
    int line = 0;
};

/// The first line that names the most columns. A wrong separator may well give an error, which only ends the search.
Header bestHeader(QStringView text, QChar separator, const QHash<QString, int>& keys) {
    Header best{0, separator, 0};
    TableReader reader(text, separator);
    try {
        for (auto row = reader.next(); row && reader.line() <= lastHeaderLine; row = reader.next()) {
            const std::ptrdiff_t known =
                std::ranges::count_if(*row, [&](const QString& cell) { return keys.contains(columnKey(cell)); });
            if (known > best.knownColumns) {
                best = {known, separator, reader.line()};
            }
        }
    } catch (const Error&) {
        return best;
    }
    return best;
}

} // namespace

CsvSheet::CsvSheet(ByteView file, std::span<const CsvColumn> columns, Notes& notes)
    : notes_(notes), text_(decodeText(file)) {
    const QHash<QString, int> keys = columnKeys(columns);
    Header best;
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        best = std::ranges::max(best, bestHeader(text_, separator, keys), {}, &Header::knownColumns);
    }
    if (best.knownColumns < 2) {
        throw Error(fmt::format("there is no header line that names the columns, such as {} and {}",
                                columns.front().name, columns[1].name));
    }
    separator_ = best.separator;
    reader_.emplace(text_, separator_);
    while (reader_->line() < best.line) {
        header_ = reader_->next().value();
    }
    mapColumns(columns);
}

void CsvSheet::mapColumns(std::span<const CsvColumn> columns) {
    const QHash<QString, int> keys = columnKeys(columns);
    positions_.assign(columns.size(), -1);
    std::vector<bool> isNamed;
    std::ranges::transform(columns, std::back_inserter(isNamed),
                           [this](const CsvColumn& column) { return hasHeading(column.name); });
    for (int position = 0; position < header_.size(); ++position) {
        const QString key = columnKey(header_[position]);
        int column = keys.value(key, -1);
        if (column >= 0 && isNamed[column] && key != columnKey(columns[column].name)) {
            column = -1;
        }
        if (column >= 0 && positions_[column] >= 0) {
            throw Error(place(), fmt::format("there are two columns named {}", columns[column].name));
        }
        if (column >= 0) {
            positions_[column] = position;
        } else if (!isBlank(header_[position])) {
            notes_.push_back(
                fmt::format("the column {} is not a field, and was left out", quotedExcerpt(header_[position])));
        }
    }
}

bool CsvSheet::hasHeading(std::string_view name) const {
    const QString key = columnKey(name);
    return std::ranges::any_of(header_, [&](const QString& cell) { return columnKey(cell) == key; });
}

bool CsvSheet::next() {
    while (std::optional<QStringList> row = reader_->next()) {
        row_ = std::move(*row);
        if (row_ == header_ || std::ranges::all_of(std::as_const(row_), isBlank)) {
            continue;
        }
        if (isTotals(row_)) {
            noteTotals();
            continue;
        }
        // Such as "1,500" without quotes, which would shift every later value into the wrong field.
        if (row_.size() > header_.size() && !std::all_of(row_.cbegin() + header_.size(), row_.cend(), isBlank)) {
            throw Error(place(), fmt::format("there are {} cells, but {} columns", row_.size(), header_.size()));
        }
        return true;
    }
    return false;
}

void CsvSheet::noteTotals() {
    constexpr int mostNoted = 10;
    if (++totals_ <= mostNoted) {
        notes_.push_back(place() + " holds totals, and was left out");
    } else if (totals_ == mostNoted + 1) {
        notes_.emplace_back("further lines of totals were left out too");
    }
}

std::string CsvSheet::place() const {
    return fmt::format("line {}", reader_->line());
}

QStringView CsvSheet::cell(int column) const {
    if (positions_[column] >= row_.size()) {
        throw Error("the line ends before this column");
    }
    return row_[positions_[column]];
}

} // namespace raptor
