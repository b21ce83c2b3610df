#include "model/exchange/csv.h"
#include "model/exchange/po.h"

#include <QtGlobal>

// A reader may refuse its input, but nothing else; what it takes must be UTF-8, which JSON checks.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace befall;
    static const bool isPo = qgetenv("BEFALL_FUZZ_TARGET") == "po";
    const std::string bytes(data, data + size);
    try {
        const std::string charset = isPo ? charsetOfPo(bytes) : "";
        const std::string text = decoded(bytes, charset);
        const Records records = isPo ? readPo(text, charset) : readCsv(text, {"file", "en"});
        for (const Record& record : records.all)
            (void)Json({record.key, record.text, record.source.value_or("")}).dump();
        return 0;
    } catch (const Malformed&) {
        return 0;
    }
}
