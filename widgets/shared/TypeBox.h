#pragma once

#include "widgets/document/Session.h"
#include "widgets/kit/ChoiceBox.h"

namespace raptor {

/// The enemy types of one bank, with their pictures.
class TypeBox : public ChoiceBox {
    Q_OBJECT

public:
    explicit TypeBox(const Session& session, QWidget* parent = nullptr);

    /// Nothing stands for mixed types.
    void showType(int bank, std::optional<int> type);

private:
    void list();

    const Session& session_;
    /// The bank that is listed; nothing once the list is out of date.
    std::optional<int> bank_;
};

} // namespace raptor
