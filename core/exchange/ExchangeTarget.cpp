#include "core/exchange/ExchangeTarget.h"

#include "core/base/Error.h"
#include "core/project/ItemReference.h"
#include "core/project/Sounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace raptor {

ExchangeTarget ExchangeTarget::find(const Project& project, ItemId id, std::optional<FileFormat> format,
                                    Direction direction) {
    if (!project.item(id)) {
        throw Error(referenceTo(project, id), "this game has no such item");
    }
    if (format == FileFormat::Wav) {
        id = digitalEffectOf(project, id).value_or(id);
    }
    ExchangeTarget target{id, project.sharedItem(id), kindOf(project, id), referenceTo(project, id)};
    const bool isExport = direction == Direction::Export;
    const std::vector<FileFormat> formats = isExport ? exportFormats(target.kind) : importFormats(target.kind);
    if (!format || std::ranges::find(formats, *format) == formats.end()) {
        std::vector<std::string_view> extensions;
        std::ranges::transform(formats, std::back_inserter(extensions), extensionOf);
        throw Error(fmt::format("{} is {}, which is {} .{}", target.name, kindWithArticle(target.kind),
                                isExport ? "exported as" : "imported from", fmt::join(extensions, " or .")));
    }
    return target;
}

} // namespace raptor
