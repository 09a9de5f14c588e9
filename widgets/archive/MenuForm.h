#pragma once

#include "core/project/ItemKind.h"
#include "widgets/archive/MenuView.h"
#include "widgets/document/Selection.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace raptor {

/// The values of what is selected in a MenuView: a field, or the window.
class MenuForm : public QScrollArea {
    Q_OBJECT

public:
    MenuForm(Document& document, Selection& selection, MenuView& view);

    /// Goes to the picture or text item of the field or the window, if it has one.
    void showItem();

private:
    using NameEdit = std::function<void(Project&, const std::string&)>;

    /// A list of the game's items of one kind, with a button that leads to the item.
    void addItemRow(const QString& label, ItemKind kind, const std::function<ItemName()>& name, const NameEdit& edit,
                    const std::function<std::optional<ItemId>()>& item, const std::function<bool()>& isShown);
    void addNumberRow(const FieldInfo& info, const std::function<std::optional<int>()>& value,
                      const std::function<void(Project&, int)>& edit);
    void addFieldRows();
    std::optional<ItemId> shownItem() const;
    void apply(const QString& what, const Document::Edit& edit);
    void refresh();

    Document& document_;
    Selection& selection_;
    MenuView& view_;
    QFormLayout* rows_;
    /// One for each row.
    std::vector<std::function<void()>> refreshers_;
};

} // namespace raptor
