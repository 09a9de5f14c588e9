#include "app/tool/SoundArguments.h"

#include "core/base/Error.h"
#include "core/format/ItemName.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace raptor::tool {
namespace {

QRegularExpressionMatch matchWhole(const char* option, const std::string& text, const QString& pattern,
                                   std::string_view wanted) {
    QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(QString::fromStdString(text));
    if (!match.hasMatch()) {
        throw Error(option, fmt::format("\"{}\" is not {}", text, wanted));
    }
    return match;
}

} // namespace

SongMix MixArguments::parse() const {
    const QString channel = "(0?[0-9]|1[0-5])";
    SongMix mix{};
    const auto set = [&](const char* option, const std::vector<std::string>& texts, auto ChannelMix::* field) {
        for (const std::string& text : texts) {
            const auto match = matchWhole(option, text, channel + "=([-+]?[0-9]{1,6})%?",
                                          "a channel from 0 to 15 and a whole number, such as 3=24");
            mix.at(match.captured(1).toInt()).*field = match.captured(2).toInt();
        }
    };
    set("--instrument", instruments, &ChannelMix::instrument);
    set("--volume", volumes, &ChannelMix::volume);
    set("--transpose", transpositions, &ChannelMix::transposition);
    for (const std::string& text : removed) {
        mix.at(matchWhole("--remove", text, channel, "a channel from 0 to 15").captured(1).toInt()).removed = true;
    }
    return mix;
}

EffectShaping ShapingArguments::parse() const {
    EffectShaping shaping{.trimSilence = trimSilence, .matchLoudness = matchLoudness};
    if (!trim.empty()) {
        const QString seconds = R"(([0-9]*\.?[0-9]+)?)";
        const auto match = matchWhole("--trim", trim, seconds + '-' + seconds, "a span of seconds such as 0.5-2");
        shaping.kept.start = match.captured(1).toDouble();
        if (!match.captured(2).isEmpty()) {
            shaping.kept.end = match.captured(2).toDouble();
        }
    }
    return shaping;
}

Chip parseChip(const std::string& word) {
    const std::string upper = toUpperAscii(word);
    if (upper != "OPL3" && upper != "OPL2") {
        throw Error("--chip", fmt::format("\"{}\" is neither opl3 nor opl2", word));
    }
    return upper == "OPL3" ? Chip::Opl3 : Chip::Opl2;
}

} // namespace raptor::tool
