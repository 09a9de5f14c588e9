#include "core/exchange/ImportTarget.h"

#include "core/exchange/FileFormat.h"
#include "core/exchange/RecordCsv.h"
#include "core/files/Files.h"
#include "core/files/Json.h"
#include "core/project/Names.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace raptor {
namespace {

/// What a file's content says about the item that it came from.
struct Provenance {
    std::vector<ItemKind> kinds;
    std::string name{};
    /// A menu window's export has no name, but the bytes that it had.
    QByteArray bytes{};
};

/// Lenient, since the import says what is wrong with a file that is recognised.
Provenance provenanceOf(const QJsonValue& root) {
    if (root["format"].toString() == "raptor-menu") {
        return {{ItemKind::Menu}, {}, QByteArray::fromBase64(root["original"].toString().toLatin1())};
    }
    if (root["tiles"].isArray() && root["sprites"].isArray()) {
        return {{ItemKind::Map}, root["name"].toString().toStdString()};
    }
    const QJsonValue first = root["entries"][0];
    const int number = root["game"].toInt();
    const bool hasBank = number >= 1 && number <= bankCount;
    if (!first["linkflat"].isUndefined()) {
        return {{ItemKind::TileTable}, hasBank ? tileTableName(number - 1) : ""};
    }
    if (!first["iname"].isUndefined()) {
        return {{ItemKind::SpriteLibrary}, hasBank ? libraryName(number - 1) : ""};
    }
    return {};
}

/// As "Copy of map1g1 (2)" mentions MAP1G1_MAP.
bool mentionsItem(const QString& stem, std::string_view item) {
    const QString name = toQString(item);
    const QString word = QRegularExpression::escape(parseMapName(item) ? name.section(u'_', 0, 0) : name);
    return stem.contains(
        QRegularExpression("(?<![a-z0-9])" + word + "(?![a-z0-9])", QRegularExpression::CaseInsensitiveOption));
}

} // namespace

ImportTarget findImportTarget(const Project& project, const QString& path) {
    const FileFormat format = formatOfPath(path).value_or(FileFormat::Bin);
    if (format != FileFormat::Json && format != FileFormat::Csv) {
        return {};
    }
    const Bytes file = readFileBytes(path, sizeLimitOf(format));
    const Provenance from = withinFile(path, [&] {
        return format == FileFormat::Csv ? Provenance{kindsOfCsv(file)} : provenanceOf(JsonNode::parse(file).value());
    });

    std::vector<ItemId> items = project.ids();
    std::erase_if(items, [&](ItemId id) {
        return std::ranges::count(from.kinds, kindOf(project, id)) == 0 ||
               project.locate(project.item(id)->name()) != id;
    });
    const auto isInName = [&, stem = QFileInfo(path).completeBaseName()](ItemId id) {
        return mentionsItem(stem, project.item(id)->name());
    };
    const auto isInContent = [&](ItemId id) {
        return from.name.empty()
                   ? !from.bytes.isEmpty() && std::ranges::equal(project.item(id)->bytes(), viewOf(from.bytes))
                   : project.locate(from.name) == id;
    };
    const auto unnamed = std::ranges::stable_partition(items, isInName);
    const auto unlikely = std::ranges::stable_partition(unnamed, isInContent);
    const auto likely = unlikely.begin() - items.begin();
    const bool isFromMissingItem = !from.name.empty() && !project.locate(from.name);
    const bool isCertain = !isFromMissingItem && (likely == 1 || items.size() == 1);
    return {std::move(items), isCertain};
}

} // namespace raptor
