#include "core/exchange/RecordCsv.h"

#include "core/base/Error.h"
#include "core/exchange/CsvSheet.h"
#include "core/exchange/RecordImport.h"
#include "core/format/EnemyFields.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

namespace raptor {
namespace {

struct CellContext {
    int record = 0;
    DecimalMark mark = DecimalMark::Unknown;
};

template <typename Record>
struct Column {
    std::string_view name;
    std::function<QString(const Record&)> write;
    std::function<void(Record&, QStringView, CellContext)> read;
};

template <typename Record>
using Columns = std::vector<Column<Record>>;

template <typename Record>
Columns<Record> numberColumns(std::span<const Field<Record>> fields) {
    Columns<Record> columns;
    for (const Field<Record>& field : fields) {
        columns.push_back({field.info.name,
                           [&field](const Record& record) { return QString::number(record.*field.member); },
                           [&field](Record& record, QStringView cell, CellContext context) {
                               record.*field.member = parseNumberCell(cell, field.info.storable, context.mark);
                           }});
    }
    return columns;
}

Columns<EnemyType> libraryColumns(const SpriteLibrary& current) {
    Columns<EnemyType> columns = numberColumns(enemyFields());
    columns.insert(
        columns.begin(),
        {"iname", [](const EnemyType& type) { return formatTextCell(QString::fromStdString(type.iname.printable())); },
         [names = GraphicNameReader(current)](EnemyType& type, QStringView cell, CellContext context) {
             type.iname = names.read(parseTextCell(cell), context.record);
         }});
    for (const EnemyArrayField& field : enemyArrayFields()) {
        columns.push_back(
            {field.name,
             [&field](const EnemyType& type) { return formatArrayCell(field.values(type), type.*field.used); },
             [&field](EnemyType& type, QStringView cell, CellContext) {
                 const std::span<std::int16_t> elements = field.elements(type);
                 std::ranges::copy(parseArrayCell(cell, countOf(elements)), elements.begin());
             }});
    }
    return columns;
}

template <typename Record>
std::string writeCsv(const std::vector<Record>& records, const Columns<Record>& columns, IndexColumn numbering) {
    TableRows rows(records.size() + 1);
    for (int line = 0; numbering == IndexColumn::Yes && line < countOf(rows); ++line) {
        rows[line].append(line == 0 ? QStringLiteral("index") : QString::number(line - 1));
    }
    for (const Column<Record>& column : columns) {
        rows.front().append(QString::fromUtf8(column.name.data(), std::ssize(column.name)));
        for (std::size_t index = 0; index < records.size(); ++index) {
            rows[index + 1].append(column.write(records[index]));
        }
    }
    return writeTable(rows, u',').toStdString();
}

/// Reads a sheet's records, each to the place that its `index` names, or else in order.
template <typename Record>
class RecordReader {
public:
    RecordReader(ByteView file, Columns<Record> columns, Notes& notes)
        : columns_(std::move(columns)), sheet_(file, names(), notes) {}

    /// Libraries and tile tables both have a `bonus`, so `foreignColumn` gives away a file of the other kind.
    std::vector<Record> read(const std::vector<Record>& current, std::string_view foreignColumn) {
        if (sheet_.hasOtherColumn(foreignColumn)) {
            throw Error(sheet_.place(), fmt::format("the column {} belongs to another kind of table", foreignColumn));
        }
        if (sheet_.has(indexColumn())) {
            records_ = current;
        } else {
            within(sheet_.place(), [&] { requireEveryColumn(); });
        }
        while (sheet_.next()) {
            within(sheet_.place(), [&] { readRecord(); });
        }
        if (seen_.empty() && !current.empty()) {
            throw Error("there are no records below the header");
        }
        return std::move(records_);
    }

private:
    int indexColumn() const { return countOf(columns_); }

    std::vector<std::string_view> names() const {
        std::vector<std::string_view> all;
        std::ranges::transform(columns_, std::back_inserter(all), &Column<Record>::name);
        all.emplace_back("index");
        return all;
    }

    void requireEveryColumn() const {
        for (int column = 0; column < countOf(columns_); ++column) {
            if (!sheet_.has(column)) {
                throw Error(fmt::format("the column {} is missing; only a file with an index column may leave "
                                        "out fields, and only of records that exist",
                                        columns_[column].name));
            }
        }
    }

    int placeOfRecord() {
        const int end = countOf(records_);
        const int index = !sheet_.has(indexColumn()) ? end : within("index", [&] {
            return parseNumberCell(sheet_.cell(indexColumn()), {0, end}, sheet_.decimalMark());
        });
        if (!seen_.insert(index).second) {
            throw Error(fmt::format("record {} is in the file twice", index));
        }
        if (index == end) {
            if (end >= maxImportedRecords) {
                throw Error(fmt::format("there are more than {} records", maxImportedRecords));
            }
            requireEveryColumn();
            records_.emplace_back();
        }
        return index;
    }

    void readRecord() {
        const CellContext context{placeOfRecord(), sheet_.decimalMark()};
        for (int column = 0; column < countOf(columns_); ++column) {
            if (sheet_.has(column)) {
                within(columns_[column].name,
                       [&] { columns_[column].read(records_[context.record], sheet_.cell(column), context); });
            }
        }
    }

    Columns<Record> columns_;
    CsvSheet sheet_;
    std::vector<Record> records_;
    std::set<int> seen_;
};

} // namespace

std::string writeLibraryCsv(const SpriteLibrary& library, IndexColumn numbering) {
    return writeCsv(library.types, libraryColumns(library), numbering);
}

std::string writeTileTableCsv(const TileTable& table, IndexColumn numbering) {
    return writeCsv(table.tiles, numberColumns(tileFields()), numbering);
}

SpriteLibrary readLibraryCsv(ByteView file, const SpriteLibrary& current, Notes& notes) {
    return {RecordReader(file, libraryColumns(current), notes).read(current.types, "linkflat"), current.spare};
}

TileTable readTileTableCsv(ByteView file, const TileTable& current, Notes& notes) {
    return {RecordReader(file, numberColumns(tileFields()), notes).read(current.tiles, "iname"), current.spare};
}

} // namespace raptor
