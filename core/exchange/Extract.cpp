#include "core/exchange/Extract.h"

#include "core/exchange/ItemExchange.h"
#include "core/exchange/ItemFileNames.h"
#include "core/files/FileBatch.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/format/Cutscene.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// Gives the screens of cutscene frames that are asked for in rising order, drawing each frame only once.
class CutsceneCursor {
public:
    const Picture& screenAt(const Project& project, ItemId id) {
        if (id >= run_.first + run_.count) {
            run_ = frameRunOf(project, id);
            drawn_ = 0;
        }
        for (; drawn_ <= run_.frameOf(id); ++drawn_) {
            within(fmt::format("frame {}", drawn_),
                   [&] { drawCutsceneFrame(screen_, project.item(run_.first + drawn_)->bytes(), drawn_ == 0); });
        }
        return screen_;
    }

private:
    FrameRun run_;
    int drawn_ = 0;
    Picture screen_;
};

struct ItemFile {
    FileFormat format = FileFormat::Bin;
    Bytes data;
};

ItemFile rawFile(const Item& item) {
    return {FileFormat::Bin, Bytes(item.bytes().begin(), item.bytes().end())};
}

ItemFile naturalFile(const Project& project, ItemId id, CutsceneCursor& cutscene) {
    if (const std::optional<std::string> damage = itemDamage(project, id)) {
        throw Error(*damage);
    }
    const Item& item = *project.item(id);
    const ItemKind kind = kindOf(project, id);
    if (kind == ItemKind::CutsceneFrame) {
        return {FileFormat::Png, encodePng(toImage(cutscene.screenAt(project, id), gamePalette(project)))};
    }
    const FileFormat format = exportFormats(kind).front();
    return format == FileFormat::Bin ? rawFile(item) : ItemFile{format, exportItemData(project, id, format)};
}

} // namespace

Extraction extractItems(const Project& project, std::vector<ItemId> ids, const QString& folder,
                        const ExtractProgress& progress) {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    const std::map<ItemId, std::string> names = itemFileNames(project);
    for (const ItemId id : ids) {
        project.requireItem(id);
    }

    FileBatch batch(folder);
    Extraction result;
    CutsceneCursor cutscene;
    for (int done = 0; const ItemId id : ids) {
        if (progress && !progress(done++, countOf(ids))) {
            result.wasCancelled = true;
            break;
        }
        ItemFile file;
        try {
            file = naturalFile(project, id, cutscene);
        } catch (const Error& error) {
            result.notes.push_back(fmt::format("{}.bin is raw data: {}", names.at(id), error.what()));
            file = rawFile(*project.item(id));
        }
        result.files << batch.add(toQString(fmt::format("{}.{}", names.at(id), extensionOf(file.format))), file.data);
        // Scripts count on these two as raw data.
        const ItemKind kind = kindOf(project, id);
        if (file.format != FileFormat::Bin && (kind == ItemKind::Menu || kind == ItemKind::Font)) {
            result.files << batch.add(toQString(names.at(id) + ".bin"), project.item(id)->bytes());
        }
    }
    batch.commit();
    if (progress && !result.wasCancelled) {
        progress(countOf(ids), countOf(ids));
    }
    return result;
}

Extraction extractAll(const Project& project, const QString& folder, const ExtractProgress& progress) {
    std::vector<ItemId> ids = project.ids();
    std::erase_if(ids, [&](ItemId id) { return project.item(id)->isEmpty(); });
    return extractItems(project, std::move(ids), folder, progress);
}

} // namespace raptor
