#include "core/exchange/RecordCsv.h"

#include "core/base/Error.h"
#include "core/exchange/CsvSheet.h"
#include "core/exchange/RecordImport.h"
#include "core/merge/RecordFields.h"

#include <QSet>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raptor {
namespace {

template <typename Record>
QString cellOf(const Record& record, const RecordField<Record>& field) {
    if constexpr (RecordField<Record>::isOfEnemy) {
        if (field.array) {
            return formatArrayCell(field.array->values(record), record.*field.array->used);
        }
    }
    const QString text = QString::fromStdString(field.text(record));
    return field.number ? text : formatTextCell(text);
}

template <typename Record>
std::string writeCsv(const std::vector<Record>& records, IndexColumn numbering) {
    TableRows rows(records.size() + 1);
    for (int line = 0; numbering == IndexColumn::Yes && line < countOf(rows); ++line) {
        rows[line].append(line == 0 ? QStringLiteral("index") : QString::number(line - 1));
    }
    for (const RecordField<Record>& column : Records<Record>::fields()) {
        rows.front().append(QString::fromUtf8(column.name.data(), std::ssize(column.name)));
        for (std::size_t index = 0; index < records.size(); ++index) {
            rows[index + 1].append(cellOf(records[index], column));
        }
    }
    return writeTable(rows, u',').toStdString();
}

/// How many rows have left their place for that of another row which also left.
int movedRows(const QStringList& before, const QStringList& after) {
    QSet<QString> displaced;
    for (qsizetype row = 0; row < before.size(); ++row) {
        if (before[row] != after.value(row)) {
            displaced.insert(before[row]);
        }
    }
    int moved = 0;
    for (qsizetype row = 0; row < after.size(); ++row) {
        moved += after[row] != before.value(row) && displaced.contains(after[row]) ? 1 : 0;
    }
    return moved;
}

/// A record is known by all its fields or, since it may have been edited too, by the first: its picture or its wreck.
template <typename Record>
int movedRecords(const std::vector<Record>& before, const std::vector<Record>& after) {
    const auto fields = Records<Record>::fields();
    int moved = 0;
    for (const auto known : {fields, fields.first(1)}) {
        const auto rowsOf = [known](const std::vector<Record>& records) {
            QStringList rows(std::ssize(records));
            for (int row = 0; row < countOf(records); ++row) {
                for (const RecordField<Record>& field : known) {
                    rows[row] += cellOf(records[row], field) + u',';
                }
            }
            return rows;
        };
        moved = std::max(moved, movedRows(rowsOf(before), rowsOf(after)));
    }
    return moved;
}

/// Reads a sheet's records, each to the place that its `index` names, or else in order.
template <typename Record>
class RecordReader {
public:
    RecordReader(ByteView file, const SpriteLibrary& library, Notes& notes)
        : notes_(notes), pictures_(library), sheet_(file, names(), notes) {}

    /// Libraries and tile tables both have a `bonus`, so `foreignColumns` give away a file of the other kind.
    std::vector<Record> read(const std::vector<Record>& current,
                             std::initializer_list<std::string_view> foreignColumns) {
        for (const std::string_view foreign : foreignColumns) {
            if (sheet_.hasHeading(foreign)) {
                throw Error(sheet_.place(), fmt::format("the column {} belongs to another kind of table", foreign));
            }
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
        if (const int moved = sheet_.has(indexColumn()) ? 0 : movedRecords(current, records_); moved > 1) {
            notes_.push_back(
                fmt::format("the rows are in another order, so {} records have new numbers, while maps "
                            "keep the old ones; to sort a table, export it with the index column (--index)",
                            moved));
        }
        return std::move(records_);
    }

    /// How many fields the header names. 0 if there is no header.
    static int fieldsNamedIn(ByteView file) {
        try {
            Notes notes;
            const SpriteLibrary library;
            const RecordReader reader(file, library, notes);
            int count = 0;
            for (int column = 0; column < reader.indexColumn(); ++column) {
                count += reader.sheet_.has(column) ? 1 : 0;
            }
            return count;
        } catch (const Error&) {
            return 0;
        }
    }

private:
    int indexColumn() const { return countOf(columns_); }

    std::vector<CsvColumn> names() const {
        std::vector<CsvColumn> all;
        for (const RecordField<Record>& field : columns_) {
            all.push_back({field.name, {field.label}});
            if (!field.number && !field.array) {
                all.back().titles.emplace_back("Graphic");
            }
        }
        all.push_back({"index", {}});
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
        const int index = placeOfRecord();
        for (int column = 0; column < countOf(columns_); ++column) {
            if (sheet_.has(column)) {
                within(columns_[column].name, [&] { readCell(index, columns_[column], sheet_.cell(column)); });
            }
        }
    }

    void readCell(int index, const RecordField<Record>& field, QStringView cell) {
        Record& record = records_[index];
        if (field.number) {
            record.*field.number->member = parseFieldCell(cell, field.number->info, sheet_.decimalMark());
        } else if constexpr (RecordField<Record>::isOfEnemy) {
            if (field.array) {
                const std::span<std::int16_t> elements = field.array->elements(record);
                std::ranges::copy(parseArrayCell(cell, countOf(elements)), elements.begin());
            } else {
                record.iname = pictures_.read(parseTextCell(cell), index);
            }
        }
    }

    std::span<const RecordField<Record>> columns_ = Records<Record>::fields();
    Notes& notes_;
    GraphicNameReader pictures_;
    CsvSheet sheet_;
    std::vector<Record> records_;
    std::set<int> seen_;
};

} // namespace

std::string writeLibraryCsv(const SpriteLibrary& library, IndexColumn numbering) {
    return writeCsv(library.types, numbering);
}

std::string writeTileTableCsv(const TileTable& table, IndexColumn numbering) {
    return writeCsv(table.tiles, numbering);
}

SpriteLibrary readLibraryCsv(ByteView file, const SpriteLibrary& current, Notes& notes) {
    return {RecordReader<EnemyType>(file, current, notes).read(current.types, {"linkflat", "Destroyed tile"}),
            current.spare};
}

TileTable readTileTableCsv(ByteView file, const TileTable& current, Notes& notes) {
    return {RecordReader<TileRecord>(file, {}, notes).read(current.tiles, {"iname", "Graphic"}), current.spare};
}

std::vector<ItemKind> kindsOfCsv(ByteView file) {
    const int ofTypes = RecordReader<EnemyType>::fieldsNamedIn(file);
    const int ofTiles = RecordReader<TileRecord>::fieldsNamedIn(file);
    std::vector<ItemKind> kinds;
    if (ofTypes > 0 && ofTypes >= ofTiles) {
        kinds.push_back(ItemKind::SpriteLibrary);
    }
    if (ofTiles > 0 && ofTiles >= ofTypes) {
        kinds.push_back(ItemKind::TileTable);
    }
    return kinds;
}

} // namespace raptor
