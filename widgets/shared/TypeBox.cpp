#include "widgets/shared/TypeBox.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Strings.h"

namespace raptor {

TypeBox::TypeBox(const Document& document, const Artwork& artwork, QWidget* parent)
    : ChoiceBox({}, parent), document_(document), artwork_(artwork) {
    setIconSize({24, 24});
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.types || change.others || !change.labels.empty()) {
            bank_.reset();
        }
    });
}

void TypeBox::showType(int bank, std::optional<int> type) {
    if (bank_ != bank) {
        bank_ = bank;
        list();
    }
    showValue(type, type ? typeName(document_.banks(), {bank, *type}) : QString());
}

void TypeBox::list() {
    clear();
    const Bank* bank = document_.banks().at(*bank_);
    for (int index = 0; bank && index < bank->typeCount(); ++index) {
        const TypeRef type{bank->number(), index};
        addChoice(index, typeName(document_.banks(), type), pictureIcon(artwork_.enemy(type)));
        setItemData(index, plainToolTip(describeType(document_, type)), Qt::ToolTipRole);
    }
}

} // namespace raptor
