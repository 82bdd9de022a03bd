#include <stdlib.h>

#include "suites.h"

enum {
    TIMEOUT_SECONDS = 60
};

int main(void)
{
    TCase *cases[] = {doctor_tests(),   link_tests(),          file_server_tests(),
                      option_tests(),   text_tests(),          warm_cache_tests(),
                      estimate_tests(), measured_event_tests()};
    Suite *suite = suite_create("host-tools");

    for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
        tcase_set_timeout(cases[i], TIMEOUT_SECONDS);
        suite_add_tcase(suite, cases[i]);
    }

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
