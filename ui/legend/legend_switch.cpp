#include "ui/legend/legend_switch.h"

#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/shell/saving.h"

#include <algorithm>

namespace tw {

void leaveLegend(QWidget *parent, Document &owner, const std::shared_ptr<LegendDocument> &current,
                 const std::function<void()> &change)
{
    if (!current->isModified()) {
        change();
        return;
    }
    const QString question = Tr::tr("Save the changes to %1?").arg(current->title());
    const bool hasOtherHalf = std::ranges::any_of(current->savedTogetherWith(), &Document::isModified);
    const int answer =
        hasOtherHalf ? ask(parent, question,
                           Tr::tr("Cells were repainted for them, and are saved too. To drop both, undo that first."),
                           {Tr::tr("Save")})
                     : ask(parent, question, Tr::tr("They are lost otherwise."), {Tr::tr("Save"), Tr::tr("Discard")});
    if (answer == 0 && saveCompanions(parent, owner))
        change();
    if (answer != 1)
        return;
    const QString text = Tr::tr("Change Legend");
    owner.undoStack().beginMacro(text);
    current->edit(owner, text, current->savedLegend());
    change();
    owner.undoStack().endMacro();
}

} // namespace tw
