#include "core/sound/Recording.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/base/Stop.h"
#include "core/sound/Voc.h"
#include "core/sound/Wav.h"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>

namespace raptor {
namespace {

constexpr int highestRecordingRate = 3072000;
/// As many as the largest WAV file holds, so that a small compressed file cannot fill the memory.
constexpr sf_count_t mostRecordedSamples = limits::mediaBytes;

/// Bytes in memory, as libsndfile's callbacks see them.
struct MemoryFile {
    ByteView data;
    sf_count_t position = 0;

    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).data); }
    static sf_count_t tell(void* self) { return of(self).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return offset < -from || offset > SF_COUNT_MAX - from ? -1 : of(self).position = from + offset;
    }

    static sf_count_t read(void* target, sf_count_t wanted, void* self) {
        const sf_count_t count = std::min(wanted, length(self) - tell(self));
        if (count <= 0) {
            return 0;
        }
        std::copy_n(of(self).data.begin() + tell(self), count, static_cast<std::uint8_t*>(target));
        of(self).position += count;
        return count;
    }
};

[[noreturn]] void refuseRecording(std::string_view cause) {
    throw Error(fmt::format("{}; use a WAV, Ogg, FLAC, AIFF or VOC file", cause));
}

/// libsndfile's sentence, as a clause.
std::string troubleOf(SNDFILE* file) {
    const std::string text = sf_strerror(file);
    return text.substr(0, std::min(text.find('\n'), text.find_last_not_of(". \n") + 1));
}

void requireFewEnough(sf_count_t frames, const SF_INFO& info) {
    if (frames > mostRecordedSamples / info.channels) {
        throw Error(fmt::format("the sound is too long to read: at this rate, {} seconds is the most",
                                mostRecordedSamples / info.channels / info.samplerate));
    }
}

Recording readSamples(SNDFILE* file, const SF_INFO& info) {
    // Floats may pass full scale, but not so far that sums of them overflow.
    const auto finite = [](double value) {
        return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -1000.0, 1000.0));
    };
    Recording recording{.rate = info.samplerate, .channels = info.channels};
    if (info.frames != SF_COUNT_MAX) {
        requireFewEnough(info.frames, info);
        recording.samples.reserve(info.frames * info.channels);
    }
    constexpr sf_count_t blockFrames = 1024;
    std::vector<double> block(blockFrames * info.channels);
    sf_count_t frames = 0;
    for (sf_count_t count = 1; count > 0; frames += count) {
        throwIfStopped();
        requireFewEnough(frames, info);
        count = sf_readf_double(file, block.data(), blockFrames);
        if (sf_error(file) != SF_ERR_NO_ERROR) {
            throw Error(fmt::format("the file is damaged or cut short ({})", troubleOf(file)));
        }
        std::transform(block.begin(), block.begin() + count * info.channels, std::back_inserter(recording.samples),
                       finite);
    }
    recording.isComplete = frames >= info.frames;
    return recording;
}

Recording readWithLibrary(ByteView data) {
    MemoryFile memory{data};
    SF_VIRTUAL_IO callbacks{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&callbacks, SFM_READ, &info, &memory),
                                                           sf_close);
    if (!file) {
        refuseRecording(sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT
                            ? "this is not a sound that can be read"
                            : fmt::format("the sound cannot be read ({})", troubleOf(nullptr)));
    }
    if (info.samplerate > highestRecordingRate) {
        throw Error(fmt::format("a sound at {} Hz cannot be read", info.samplerate));
    }
    return readSamples(file.get(), info);
}

/// libsndfile would read what there is without a word.
void requireWholeAiff(ByteView file) {
    ByteReader reader(file, std::endian::big);
    reader.skip(4);
    // One byte may be padding, and a program that writes to a pipe states a huge size.
    if (const std::size_t size = reader.u32(); size > reader.remaining() + 1 && size < 0x7F000000) {
        throw Error(fmt::format("the AIFF file is cut short: it has {} of {} bytes", file.size(), size + 8));
    }
}

} // namespace

Recording decodeRecording(ByteView file) {
    if (file.size() > limits::mediaBytes) {
        throw Error(fmt::format("the file is larger than {} MiB", limits::mediaBytes / limits::mebibyte));
    }
    if (file.size() < 12) {
        refuseRecording(file.empty() ? "the file is empty" : "this is not a sound that can be read");
    }
    if (hasWavSignature(file)) {
        return readWithLibrary(withPlainWavHeader(file));
    }
    if (hasVocSignature(file)) {
        return readWithLibrary(within("VOC file", [&] { return withOneVocBlock(file); }));
    }
    if (hasTag(file, "FORM") && hasTag(file, "AIF", 8)) {
        requireWholeAiff(file);
    }
    return readWithLibrary(file);
}

} // namespace raptor
