#include "tests/support/parser_checks.h"

#include <QFileInfo>

#include <cstdint>

namespace {

const tw::test::ParserCheck *chosenCheck = nullptr;

} // namespace

/// The program's name, such as fuzz_php, picks the parser.
extern "C" int LLVMFuzzerInitialize(int * /*argc*/, char ***argv)
{
    const QString name = QFileInfo(QString::fromLocal8Bit(**argv)).baseName().section('_', 1);
    for (const tw::test::ParserCheck &check : tw::test::parserChecks()) {
        if (name == check.name)
            chosenCheck = &check;
    }
    if (chosenCheck == nullptr)
        qFatal("no parser is called \"%s\"", qPrintable(name));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString broken =
        chosenCheck->run(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    if (!broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
