#include "core/exchange/FileFormat.h"

#include "core/base/Limits.h"
#include "core/files/Files.h"
#include "core/files/Images.h"

#include <QFileInfo>

#include <array>

namespace raptor {

namespace {

struct FormatInfo {
    /// With spaces between them.
    std::string_view extensions;
    std::string_view description;
    std::size_t sizeLimit = 0;
};

constexpr auto formatInfos = std::to_array<FormatInfo>({
    {"bin", "Raw item", limits::archiveBytes},
    {"json", "JSON", limits::textBytes},
    {"csv", "CSV table", limits::textBytes},
    {"png", "PNG image", limits::archiveBytes},
    {"bmp", "BMP image", limits::archiveBytes},
    {"pal", "JASC palette", limits::textBytes},
    {"gpl", "GIMP palette", limits::textBytes},
    {"act", "Adobe colour table", limits::textBytes},
    {"txt", "UTF-8 text", limits::textBytes},
    {"mus", "MUS song", limits::mediaBytes},
    {"mid midi rmi kar", "MIDI song", limits::mediaBytes},
    {"wav ogg oga opus flac aiff aif aifc voc mp3", "WAV audio", limits::mediaBytes},
    {"op2", "OP2 instrument bank", limits::mediaBytes},
});
static_assert(formatInfos.size() == static_cast<std::size_t>(FileFormat::Op2) + 1);

QStringList listedExtensions(FileFormat format) {
    return toQString(formatInfos[static_cast<std::size_t>(format)].extensions).split(u' ');
}

} // namespace

std::string_view extensionOf(FileFormat format) {
    const std::string_view all = formatInfos[static_cast<std::size_t>(format)].extensions;
    return all.substr(0, all.find(' '));
}

QStringList extensionsOf(FileFormat format) {
    QStringList all = listedExtensions(format) + (format == FileFormat::Png ? imageExtensions() : QStringList());
    all.removeDuplicates();
    return all;
}

std::string_view describeFormat(FileFormat format) {
    return formatInfos[static_cast<std::size_t>(format)].description;
}

std::size_t sizeLimitOf(FileFormat format) {
    return formatInfos[static_cast<std::size_t>(format)].sizeLimit;
}

std::optional<FileFormat> formatOfPath(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (int number = 0; number < countOf(formatInfos); ++number) {
        if (const auto format = static_cast<FileFormat>(number); listedExtensions(format).contains(suffix)) {
            return format;
        }
    }
    // Last, because it loads Qt's plug-ins.
    return imageExtensions().contains(suffix) ? std::optional(FileFormat::Png) : std::nullopt;
}

std::optional<FileFormat> formatToWrite(const QString& path) {
    // Their other extensions are other images and recordings, which are only read.
    const std::optional<FileFormat> format = formatOfPath(path);
    const bool hasRelatives = format && (*format == FileFormat::Png || *format == FileFormat::Wav);
    return hasRelatives && QFileInfo(path).suffix().toLower() != toQString(extensionOf(*format)) ? std::nullopt
                                                                                                 : format;
}

} // namespace raptor
