#include "widgets/shared/TypeBox.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"

namespace raptor {

TypeBox::TypeBox(const Session& session, QWidget* parent) : ChoiceBox({}, parent), session_(session) {
    setIconSize({24, 24});
    connect(&session.document, &Document::changed, this, [this](const Change& change) {
        if (change.types || change.others) {
            bank_.reset();
        }
    });
}

void TypeBox::showType(int bank, std::optional<int> type) {
    if (bank_ != bank) {
        bank_ = bank;
        list();
    }
    showValue(type, type ? typeName(session_.banks(), {bank, *type}) : QString());
}

void TypeBox::list() {
    clear();
    const Bank* bank = session_.banks().at(*bank_);
    for (int index = 0; bank && index < bank->typeCount(); ++index) {
        const TypeRef type{bank->number(), index};
        addChoice(index, typeName(session_.banks(), type), pictureIcon(session_.artwork.enemy(type)));
    }
}

} // namespace raptor
