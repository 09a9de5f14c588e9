#include "core/modding/sources/SourceContent.h"

#include "core/base/Limits.h"
#include "core/edit/PictureEdits.h"
#include "core/exchange/TextFiles.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSyntax.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/format/Mus.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/LevelMerge.h"
#include "core/mod/RapmodRules.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/project/ItemKind.h"
#include "core/sound/EffectConversion.h"

namespace raptor {
namespace {

/// The base's, so that a change of the palette rewrites no picture.
Palette sourcePalette(const Project& base, std::optional<ItemId> old) {
    return old ? paletteOf(base, *old) : gamePalette(base);
}

Bytes decodeContent(std::string_view form, ByteView file, const Project& base, std::optional<ItemId> old) {
    if (form == "sprite" || form == "block") {
        const QImage image = decodeImage(file);
        if (old) {
            requireReplacementFits(base, *old, image.width(), image.height());
        } else {
            requirePictureFits(ItemKind::Picture, image.width(), image.height());
        }
        const PictureKind kind = form == "block" ? PictureKind::Block : PictureKind::Sprite;
        return encodePicture(toPicture(image, sourcePalette(base, old), {.kind = kind}));
    }
    if (form == "sound") {
        return encodeSoundEffect(importEffect(file).effect);
    }
    if (form == "text") {
        return importText(file, old ? base.item(*old)->bytes() : ByteView());
    }
    if (const std::string fault = form == "music" ? songFault(file) : ""; !fault.empty()) {
        throw Error(fault);
    }
    return {file.begin(), file.end()};
}

struct ContentForm {
    std::string_view key;
    std::string_view suffix;
    std::function<Bytes()> encode;
};

std::optional<ContentForm> naturalFormOf(const Item& item, const Project& base, std::optional<ItemId> old) {
    const ByteView data = item.bytes();
    switch (kindOfContent(data)) {
    case ItemKind::Picture:
        return ContentForm{data[0] == static_cast<int>(PictureKind::Block) ? "block" : "sprite", ".png",
                           [=, &base] { return encodePng(toImage(decodePicture(data), sourcePalette(base, old))); }};
    case ItemKind::Song: return ContentForm{"music", ".mus", [=] { return Bytes(data.begin(), data.end()); }};
    case ItemKind::DigitalSound:
        return ContentForm{"sound", ".wav", [=] { return exportEffect(decodeSoundEffect(data)); }};
    default:
        return toUpperAscii(item.name()).ends_with("_TXT")
                   ? std::optional(ContentForm{"text", ".txt", [=] { return exportText(data); }})
                   : std::nullopt;
    }
}

} // namespace

std::string keyWords(const ItemKey& key) {
    return fmt::format("{} {} {}", sourceWord(QString::fromLatin1(key.anchor.c_str()).toStdString()), key.occurrence,
                       key.distance);
}

ItemKey keyIn(const SourceLine& line, int archive, int index) {
    return {archive, std::string(itemNameIn(line, index).text()), line.number(index + 1, {0, limits::archiveItems}),
            line.number(index + 2, {0, limits::archiveItems})};
}

ItemName itemNameIn(const SourceLine& line, int index) {
    const QString text = toQString(line.word(index));
    return within(line.place, [&] { return modSyntax::nameSpelled(text); });
}

Bytes readContent(const SourceLine& line, const Sources& sources, const Project& base, std::optional<ItemId> old) {
    if (line.hasFile()) {
        return within(line.place + ": " + displayPath(toQString(line.word(1))),
                      [&] { return decodeContent(line.key, sources.files.at(line.word(1)), base, old); });
    }
    if (line.key == "copy") {
        const ItemKey key = keyIn(line, line.number(1, {0, archiveCount - 1}), 2);
        const Item* item = base.item(findItem(base, key).value_or(ItemId{-1}));
        if (!item || modHashOf(*item) != line.word(5)) {
            line.fail(fmt::format("the mod uses {}, but the game has none or another", itemTitle(key)));
        }
        return {item->bytes().begin(), item->bytes().end()};
    }
    if (line.key == "level") {
        const Level* model = line.words.size() > 1 ? base.level(line.word(1)) : nullptr;
        if (line.words.size() > 1 && !model) {
            line.fail("the game has no such level to start from");
        }
        return encodeLevel(model ? Level{model->cells, model->groups} : Level());
    }
    return {};
}

std::string modelMapOf(const Level& level, const Project& base) {
    std::string best;
    int most = countOf(level.cells) / 2;
    for (const MapEntry& map : listMaps(base)) {
        const Level* other = base.level(map.name);
        int same = 0;
        for (std::size_t index = 0; other && index < level.cells.size(); ++index) {
            same += level.cells[index] == other->cells[index] && level.cells[index] != Cell() ? 1 : 0;
        }
        if (same > most) {
            most = same;
            best = map.name;
        }
    }
    return best;
}

ContentWriter::ContentWriter(const Project& base, SourceFiles& files, const SourceFiles& previous,
                             const std::map<std::string, ItemPtr>& meanings)
    : base_(base), files_(files), previous_(previous), meanings_(meanings) {
    for (const ItemId id : base.ids()) {
        baseItemsBySize_.emplace(base.item(id)->bytes().size(), id);
    }
}

std::string ContentWriter::write(const Item& item, const std::string& stem, std::optional<ItemId> old) {
    const auto flags = static_cast<std::int32_t>(item.label().flags);
    return contentLine(item, stem, old) + (flags == 0 ? "\n" : fmt::format("\nflags {}\n", flags));
}

std::string ContentWriter::contentLine(const Item& item, const std::string& stem, std::optional<ItemId> old) {
    const std::string name = sourceWord(modSyntax::spellingOf(item.label().name));
    if (item.isEmpty()) {
        return "empty " + name;
    }
    const auto holds = [&](ByteView data) { return std::ranges::equal(data, item.bytes()); };
    for (auto [twin, end] = baseItemsBySize_.equal_range(item.bytes().size()); twin != end; ++twin) {
        if (holds(base_.item(twin->second)->bytes())) {
            return fmt::format("copy {} {} {} {}", name, twin->second.archive, keyWords(keyOf(base_, twin->second)),
                               modHashOf(item));
        }
    }
    if (item.level() && !old && unusedBytesOf(*item.level()) == unusedBytesOf(Level())) {
        const std::string model = modelMapOf(*item.level(), base_);
        return fmt::format("level {}{}{}", name, model.empty() ? "" : " ", model);
    }
    const auto raw = [&] {
        files_[stem + ".bin"].assign(item.bytes().begin(), item.bytes().end());
        return fmt::format("raw {} {}.bin", name, stem);
    };
    try {
        if (const std::optional<ContentForm> form = naturalFormOf(item, base_, old)) {
            const std::string path = stem + std::string(form->suffix);
            const bool isKept = meanings_.contains(path) && holds(meanings_.at(path)->bytes());
            if (Bytes file = isKept ? previous_.at(path) : form->encode();
                isKept || holds(decodeContent(form->key, file, base_, old))) {
                files_[path] = std::move(file);
                return fmt::format("{} {} {}", form->key, name, path);
            }
        }
    } catch (const Error&) {
        // An odd item has no natural form.
        return raw();
    }
    return raw();
}

} // namespace raptor
