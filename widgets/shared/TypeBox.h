#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/kit/ChoiceBox.h"

namespace raptor {

/// The enemy types of one bank, with their pictures.
class TypeBox : public ChoiceBox {
    Q_OBJECT

public:
    TypeBox(const Document& document, const Artwork& artwork, QWidget* parent = nullptr);

    /// Nothing stands for mixed types.
    void showType(int bank, std::optional<int> type);

private:
    void list();

    const Document& document_;
    const Artwork& artwork_;
    /// The bank that is listed; nothing once the list is out of date.
    std::optional<int> bank_;
};

} // namespace raptor
