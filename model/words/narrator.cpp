#include "model/words/narrator.h"

#include <QLocale>
#include <QTranslator>

namespace befall {

Narrator narratorWith(const Translate& translate) {
    return {{[translate](const char* id) { return translate(id, -1).toStdString(); }},
            [translate](int count, bool isInYears) {
                const char* id = isInYears ? QT_TRANSLATE_N_NOOP("Notice", "%n year(s)")
                                           : QT_TRANSLATE_N_NOOP("Notice", "%n turn(s)");
                return translate(id, count).replace("%n", QString::number(count)).toStdString();
            }};
}

Narrator narratorIn(const std::string& tag) {
    const auto translator = std::make_shared<QTranslator>();
    if (!translator->load(QLocale(QString::fromStdString(tag)), "befall", "_", ":/befall/translations")) return {};
    return narratorWith([translator](const char* id, int count) {
        const QString words = translator->translate("Notice", id, nullptr, count);
        return words.isEmpty() ? QString(id) : words;
    });
}

} // namespace befall
