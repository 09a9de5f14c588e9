#pragma once

#include "core/base/Error.h"
#include "core/base/Field.h"
#include "core/format/SpriteLibrary.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {

/// The used part of an enemy type's parallel arrays, as one list of waypoints, guns or flames.
template <typename Element, std::size_t Capacity, std::size_t Arrays>
struct UsedElements {
    using Array = std::array<std::int16_t, Capacity>;
    struct Part {
        int Element::* value;
        Array EnemyType::* array;
    };

    std::string_view noun;
    std::int32_t EnemyType::* count;
    std::array<Part, Arrays> parts;

    std::vector<Element> read(const EnemyType& type) const {
        std::vector<Element> elements(std::clamp(type.*count, 0, static_cast<int>(Capacity)));
        for (std::size_t index = 0; index < elements.size(); ++index) {
            for (const Part& part : parts) {
                elements[index].*part.value = (type.*part.array)[index];
            }
        }
        return elements;
    }

    void write(EnemyType& type, std::span<const Element> elements) const {
        if (elements.size() > Capacity) {
            throw Error(fmt::format("an enemy type cannot have more than {} {}s", Capacity, noun));
        }
        type.*count = countOf(elements);
        for (int index = 0; index < countOf(elements); ++index) {
            set(type, index, elements[index]);
        }
    }

    void require(const EnemyType& type, int index) const {
        if (index < 0 || index >= std::min(type.*count, static_cast<int>(Capacity))) {
            throw Error(fmt::format("this enemy type has no {} {}", noun, index));
        }
    }

    Element get(const EnemyType& type, int index) const {
        require(type, index);
        return read(type)[index];
    }

    void set(EnemyType& type, int index, const Element& element) const {
        require(type, index);
        for (const Part& part : parts) {
            (type.*part.array)[index] =
                static_cast<std::int16_t>(std::clamp(element.*part.value, int16Range.min, int16Range.max));
        }
    }

    void insert(EnemyType& type, int index, const Element& element) const {
        std::vector<Element> elements = read(type);
        if (index != countOf(elements)) {
            require(type, index);
        }
        elements.insert(elements.begin() + index, element);
        write(type, elements);
    }

    int append(EnemyType& type, const Element& element) const {
        const int index = countOf(read(type));
        insert(type, index, element);
        return index;
    }

    void remove(EnemyType& type, int index) const {
        require(type, index);
        std::vector<Element> elements = read(type);
        elements.erase(elements.begin() + index);
        write(type, elements);
    }
};

} // namespace raptor
