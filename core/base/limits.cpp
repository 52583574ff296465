#include "core/base/limits.h"

#include "core/base/tr.h"

namespace tw::limits {

Status checkImageSize(qint64 width, qint64 height, const QString &file, int line)
{
    if (width <= imageSide && height <= imageSide && width * height <= imagePixels)
        return {};
    return fail(
        file, line,
        Tr::tr("a size of %1x%2 is past the limit of 65,536 a side and 268,435,456 pixels").arg(width).arg(height));
}

Diagnostic nestingError(const QString &file, int line)
{
    return error(file, line, Tr::tr("nesting is past the limit of %1 levels").arg(nesting));
}

} // namespace tw::limits
