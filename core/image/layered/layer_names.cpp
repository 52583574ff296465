#include "core/image/layered/layer_names.h"

#include <QHash>
#include <QSet>

namespace tw {

QStringList distinctLayerNames(QStringList names)
{
    for (QString &name : names) {
        if (name.trimmed().isEmpty())
            name = "layer";
    }
    QSet<QString> taken(names.begin(), names.end());
    QHash<QString, int> lastNumbers;
    for (QString &name : names) {
        int &number = lastNumbers[name];
        if (++number == 1)
            continue;
        while (taken.contains(name + ' ' + QString::number(number)))
            ++number;
        name += ' ' + QString::number(number);
        taken.insert(name);
    }
    return names;
}

} // namespace tw
