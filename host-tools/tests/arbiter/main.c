/* SPDX-License-Identifier: MIT */
#include "model.h"

int main(void)
{
    Suite *suite = suite_create("arbiter");
    SRunner *runner = srunner_create(suite);

    suite_add_tcase(suite, client_tests());
    suite_add_tcase(suite, limit_tests());
    suite_add_tcase(suite, policy_tests());
    suite_add_tcase(suite, property_tests());
    srunner_run_all(runner, CK_ENV);

    int failed = srunner_ntests_failed(runner);

    srunner_free(runner);
    return failed != 0;
}
