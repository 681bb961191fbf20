from tests.rig import Rig


def test_admins_hear_once_of_a_broken_video_and_not_who_reported_it():
    rig = Rig(admins=(9,))
    admin, ana, ben = rig.user(9), rig.user(1, "Ana"), rig.user(2, "Ben")
    for runner in (ana, ben):
        runner.intake(pain=5)
        runner.send("/broken")
    assert "reported the video for Sit to stand" in ana.tap("Sit to stand")
    assert "I don't have a video by that name" in ben.send("the purple one")
    assert "reported the video for Sit to stand" in ben.send("sit to stand")
    told = admin.read()
    assert told.count("sit_to_stand · https://") == 1
    assert "Ana" not in told
    assert "sit_to_stand" in admin.send("/content")
