#include "core/format/InstrumentBank.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/base/Signature.h"
#include "core/format/GeneralMidi.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::string_view signature = "#OPL_II#";
constexpr std::size_t recordSize = 36;
constexpr std::size_t nameSize = 32;

FmOperator readOperator(ByteReader& reader) {
    return {reader.u8(), reader.u8(), reader.u8(), reader.u8(), reader.u8(), reader.u8()};
}

InstrumentLayer readLayer(ByteReader& reader) {
    return {readOperator(reader), reader.u8(), readOperator(reader), reader.u8(), reader.i16()};
}

void writeOperator(ByteWriter& writer, const FmOperator& fm) {
    writer.bytes(std::array{fm.character, fm.attackDecay, fm.sustainRelease, fm.waveform, fm.scaling, fm.level});
}

void writeLayer(ByteWriter& writer, const InstrumentLayer& layer) {
    writeOperator(writer, layer.modulator);
    writer.int8(layer.connection);
    writeOperator(writer, layer.carrier);
    writer.int8(layer.unused);
    writer.int16(layer.transposition);
}

} // namespace

std::string InstrumentBank::nameOf(int instrument) const {
    const std::string& name = instruments.at(instrument).name;
    const std::size_t last = name.find_last_not_of(' ');
    const bool printable = std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; });
    return printable && last != std::string::npos ? name.substr(0, last + 1) : std::string(generalMidiName(instrument));
}

InstrumentBank decodeInstrumentBank(ByteView data) {
    if (!hasTag(data, signature)) {
        throw Error(fmt::format("this is not an OP2 instrument bank: it does not start with {}", signature));
    }
    ByteReader reader(data);
    reader.skip(signature.size());
    if (reader.remaining() < instrumentCount * recordSize) {
        throw Error(fmt::format("the bank is cut short: it holds {} of {} instruments", reader.remaining() / recordSize,
                                instrumentCount));
    }
    InstrumentBank bank;
    for (Instrument& instrument : bank.instruments) {
        instrument = {reader.u16(), reader.u8(), reader.u8(), {readLayer(reader), readLayer(reader)}};
    }
    for (Instrument& instrument : bank.instruments) {
        const ByteView name = reader.bytes(std::min(nameSize, reader.remaining()));
        instrument.name.assign(name.begin(), std::ranges::find(name, 0));
    }
    return bank;
}

Bytes encodeInstrumentBank(const InstrumentBank& bank) {
    ByteWriter writer;
    writer.text(signature);
    for (const Instrument& instrument : bank.instruments) {
        writer.int16(instrument.flags);
        writer.int8(instrument.detune);
        writer.int8(instrument.fixedNote);
        for (const InstrumentLayer& layer : instrument.layers) {
            writeLayer(writer, layer);
        }
    }
    for (const Instrument& instrument : bank.instruments) {
        if (instrument.name.size() > nameSize) {
            throw Error(fmt::format("the name \"{}\" is longer than {} bytes", instrument.name, nameSize));
        }
        writer.text(instrument.name);
        writer.bytes(Bytes(nameSize - instrument.name.size()));
    }
    return writer.take();
}

} // namespace raptor
