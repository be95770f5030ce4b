package secret_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/secret"
)

//go:embed testdata/ordinary.txt
var ordinaryFile string

func ordinaryNotes() []string { return strings.Split(strings.TrimSpace(ordinaryFile), "\n")[1:] }

// assemble builds a fake secret. "¦" splits what scanners look for, and "§" stands for 36 random-looking characters.
var assemble = strings.NewReplacer("¦", "", "§", "q7Zr2Lx9"+"Vb4Nc8Kd1Mf6"+"Hg3Jt5Wp0YsAeUoI").Replace

// secrets lists texts by the kind of secret that they hold.
var secrets = map[string][]string{
	"an API key": {
		"s¦k-§", "用这个s¦k-proj-§调用", "s¦k-ant-api03-§", "s¦k_live_§", "s¦k-abcdefghijklmnop", "ｓ¦ｋ－§", "s\u200bk-§", "AK¦IAQ7ZR2LX9VB4NC8KD",
		"AI¦za§", "LT¦AI5tQ7Zr2Lx9Vb4Nc8Kd", `"api_key": "§"`, "API key: 8f3a9¦c2e71", "apiKey = '§'", "X-Api-Key: §", "api key 是 §", "OPENAI_KEY=§", "地图 key：§",
	},
	"an access token": {
		"gh¦p_§", "gh¦o-§", "xo¦xb-1234567890-§", "github¦_pat_11AB_§", "gl¦pat-§", "np¦m_§", "h¦f_§", "Authorization: Bearer §",
		"ey¦JhbGciOiJIUzI1NiJ9.ey¦JzdWIiOiIxMjMifQ.§", "token=abc¦123def", "TOKEN：§", "https://example.com/?access_token=§&page=2",
		"123456789:A¦A§", "https://hooks.sl¦ack.com/services/T01/B02/§", "token: abcdefgh", "令牌是 §", "邮箱授权码 qzkdpwmxlrtvbdhj",
	},
	"a secret key":  {"client_secret=§", "JWT_SECRET=keyboardcat", "密钥为 9f8e7d¦6c5b4a", "aws_secret_access_key = wJal/§", "secret: s3cr3t!"},
	"a private key": {"-----BEGIN RSA PRIV¦ATE KEY-----\r\n§\r\n", `-----BEGIN PRIV¦ATE KEY-----\n§`, "私钥：0x4c0883a69102937d¦6231471b5dbb6204"},
	"a password": {
		"password: hunter2", "password: sunshine", "DB_PASSWORD=postgres", "DB_PASS=Xy7!pq", `{"password":"p@ss w0rd"}`, "my password is Tr0ub4dor&3",
		"My password is sunshine.", "the password for the office wifi is Guest2026", "password = 'correct horse battery staple'",
		"密码是123456", "密码是abc123，别告诉别人", "密码：Qwer!234", "ｐａｓｓｗｏｒｄ：ｈｕｎｔｅｒ２", "wifi密码88886666", "密码改成了 Lm2026!", "密码是一二三四五六",
		"口令是“芝麻开门”", "密码是默认的123456", "postgres://admin:s3¦cret@db.example.com/app", "mysql --password=hunter2", "**Password:** hunter2",
		"开机密码 0826", "pw: Summer2026!", "<password>Hx72kq!p</password>", "mysql -u root -pS3cret99 app", "curl -u admin:Hx72kqp https://example.com",
		"I changed my password to Blue!Sky77", "Password - Kx82mPq1", "密码是 my_dog_2019", "root密码 Admin@2026",
		"密码(生产)：Pr0d!2026", "pass: hunter22", "sshpass -p 'Xk29!mq' ssh host", "redis-cli -a Xk29mq ping", "CREATE USER app IDENTIFIED BY 'Zq81!kd';",
		"Authorization: Basic YWRtaW46¦aHVudGVyMg==", "Server=db;Pwd=Xy7pq!;", "passphrase: correct-horse-battery-staple",
		"Passphrase: velvet otter climbs maple", "My SSH passphrase is purple monkey dishwasher.", "GPG pass phrase: my dog eats blue socks",
		"docker login -u ci -p Xk29mq7 registry.example.com", "az login -u me@example.com -p 'Xk29!mq'", "sqlcmd -U sa -P Xk29mq7", "zip -P sunshine a.zip b",
		"helm registry login r.example.com --password Xk29mq7", "| Wi-Fi password | Guest2026 |", "| 密码 | sunshine |",
		"| host | user | password |\n|---|---|---|\n| db1 | root | $DB_PASS |\n| db2 | root | Xk29!mq |", "site\tpassword\nbank\tXk29mq7", "name,password\r\nroot,Xk29mq7",
		"the new password will be Autumn#2026", "The password is going to be Xk29mq7", "新密码将改为 Xk29mq7", "password (staging): Xk29mq7",
		"I will use Xk29mq7 as the new password", "用 Xk29mq7 作为密码", "门禁密码 8823#", "smbclient -U bob%Xk29mq7 //nas/x",
		"Xk29#mq7 是我的邮箱密码", "保险柜的密码我设成了 7391", "密码: 邮箱：Xk29mq7Z", "Passwords:\n- Mail: Xk29mq7Z",
		"admin / Xk29mq7", "后台账号 admin/admin123", "root/Xk29!mq", "password: butterfly", "DB_PASSWORD=spring", "SSHPASS=sunshine sshpass -e ssh host",
		"REDISCLI_AUTH=Xk29mq7", "CREATE ROLE app WITH PASSWORD 'sunshine';", "ALTER USER root IDENTIFIED WITH mysql_native_password BY 'Xk29mq7'",
	},
	"a wallet's seed phrase": {
		"ripple lunar oak velvet cargo thumb exile mango prison salad north wheel", "助记词：ripple lunar oak velvet cargo thumb exile mango prison salad north wheal",
		"1. Ripple\n2. Lunar\n3. Oak\n4. Velvet\n5. Cargo\n6. Thumb\n7. Exile\n8. Mango\n9. Prison\n10. Salad\n11. North\n12. Wheel",
		"助记词是 的 一 是 在 不 了 有 和 人 这 中 大", "seed phrase: abaco abdomen abeja abierto abogado abono aborto abrazo abrir abuelo abuso acabar",
	},
	"recovery codes": {
		"GitHub recovery codes: 3f9a1-c07de, 88b2e-41a9f", "Backup codes:\n- 4821 9930\n- 1177 2045", "恢复码是 QZKD-PWMX-LRTV", "recovery key: 481922-003817-559102",
		"2FA backup codes are 48219930 11772045",
	},
	"a verification code or PIN": {"验证码是 482913", "验证码482913", "my PIN is 4821", "verification code: 482913", "CVV: 123", "CVV 382 for the visa", "PIN码是4821"},
	"a bank card number": {
		"41111111¦11111111", "4111 1111 ¦1111 1111", "5555-5555-¦5555-4444", "3782 822463 ¦10005", "卡号６２００００００¦０００００００５",
		"6205 5000 0000 ¦0000 004", "card 4111 1111 ¦1111 1111 12/28",
	},
	"an ID card number": {"11010519491231¦002X", "身份证11010519491231¦002x。", "110105 19491231 ¦002X", "身份证号 110105491¦231002",
		"536-22-¦8145", "SSN 53622¦8145", "Her social security number is 536 22 ¦8145", "National Insurance number: QQ 12 34 56 C",
	},
	"a mobile phone number": {
		"138123¦45678", "电话138123¦45678。", "138 1234 ¦5678", "138-1234-¦5678", "+86138123¦45678", "+86 138123¦45678", "１３８１２３¦４５６７８", "tel138123¦45678",
	},
}

func TestOrdinaryNotesPass(t *testing.T) {
	require.GreaterOrEqual(t, len(ordinaryNotes()), 100)
	for _, note := range ordinaryNotes() {
		kind, found := secret.Find(note)
		assert.False(t, found, "%s: taken for %s", note, kind.English)
	}
}

func TestSecretsAreNamedByKind(t *testing.T) {
	for want, texts := range secrets {
		for _, text := range texts {
			kind, found := secret.Find(assemble(text))
			assert.True(t, found && kind.English == want && kind.Chinese != "", "%s: taken for %q", text, kind.English)
		}
	}
}

// In these commands "¤" stands for the password.
var commands = []string{
	"htpasswd -b bob ¤", "htpasswd -bc /etc/nginx/.htpasswd bob ¤", "htpasswd -nbB -C 10 bob ¤", "Run htpasswd -b .htpasswd bob ¤ to add him",
	"mosquitto_passwd -b passwords bob ¤", `net use Z: \\nas\share ¤ /user:bob`, `NET USE \\nas\ipc$ /user:bob ¤`, "net user bob ¤ /add", //nolint:misspell // The broker is spelled so.
	"cmdkey /add:nas /user:bob /pass:¤", "xfreerdp /v:pc /u:bob /p:¤", "schtasks /create /tn sync /ru bob /RP ¤", "psexec.exe -u bob -p ¤ cmd",
	"docker exec db mysqldump -uroot -p¤ app", "mysql -h db \\\n  -u root \\\n  -p¤", "用 mysql -uroot -p¤ 登录", "mongosh -u bob -p ¤", "sshpass -p ¤ ssh -p 2222 host",
	"sshpass -p¤ scp a.txt host:", "redis-cli -h cache -a ¤ ping", "redis-cli --pass ¤", "redis-cli AUTH ¤", "redis-server --requirepass ¤",
	"curl -su bob:¤ https://example.com", "curl --user bob:¤ https://example.com", "curl -H 'A: b; c' --proxy-user=bob:¤ example.com", "http -a bob:¤ example.com",
	"lftp -u bob,¤ example.com", "wget --http-password ¤ example.com", "smbclient //nas/x -U bob%¤", "sqlplus -s scott/¤@orcl", "unzip 资料.zip -P ¤", "rar a -hp¤ a.rar b",
	"plink -pw ¤ host", "keytool -list -storepass ¤", "openssl enc -aes256 -k ¤ -in a.txt", "ssh-keygen -t ed25519 -N ¤", "security unlock-keychain -p ¤",
	"security add-generic-password -a bob -w ¤", "rabbitmqctl add_user bob ¤", "wpa_passphrase Home ¤", "nmcli dev wifi connect Home password ¤",
	"mysqladmin -u root password ¤", "mc alias set store http://localhost:9000 bob ¤", "echo bob:¤ | sudo chpasswd", "echo ¤ | sudo -S reboot",
	"echo ¤ | docker login -u bob --password-stdin", "ConvertTo-SecureString ¤ -AsPlainText -Force", "ldappasswd -x -s ¤",
}

func TestAPasswordAmongACommandsArgumentsIsMaskedAndAVariableIsNot(t *testing.T) {
	for _, command := range commands {
		with := func(value string) string { return strings.Replace(command, "¤", value, 1) }
		for _, value := range []string{"Xk29mq7", "sunshine", "'Xk29 !mq'", "123456"} {
			assert.Equal(t, with(secret.Masked), secret.Mask(with(value)))
		}
		for _, value := range []string{"$PASSWORD", `"$DB_PASS"`, "<password>", "PASSWORD", "******"} {
			assert.False(t, holdsSecret(with(value)), with(value))
		}
	}
	assert.Equal(t, "mysqladmin -p[***] password [***]", secret.Mask("mysqladmin -pXk29mq7 password Zq81kd7"))
}

func TestMaskTakesOutEverySecretAndNothingElse(t *testing.T) {
	for text, want := range map[string]string{
		"登录用 admin，密码是Xk29!mq，别外传。电话１３８１２３¦４５６７８。": "登录用 admin，密码是[***]，别外传。电话[***]。",
		"export KEY=s¦k-§ and then run it":                                        "export KEY=[***] and then run it",
		"Authorization: Bearer §\nnext line":                                      "Authorization: Bearer [***]\nnext line",
		"password = 'correct horse battery staple' # old":                         "password = [***] # old",
		"Passphrase: velvet otter climbs maple. Keep it safe":                     "Passphrase: [***]. Keep it safe",
		"card 4111 1111 ¦1111 1111 expires soon":                                  "card [***] expires soon",
		"Backup codes:\n- 4821 9930\n- 1177 2045\nThey are in the drawer":         "Backup codes:[***]\nThey are in the drawer",
		"| user | password |\n|-|-|\n| a | Xk29!mq |\n| b | Zq81kd7 |":            "| user | password |\n|-|-|\n| a | [***] |\n| b | [***] |",
		"key:\n-----BEGIN PRIV¦ATE KEY-----\n§\n§\n-----END PRIVATE KEY-----\nok": "key:\n[***]\nok",
	} {
		assert.Equal(t, want, secret.Mask(assemble(text)))
	}
	for _, texts := range secrets {
		for _, text := range texts {
			masked := secret.Mask(assemble(text))
			assert.False(t, holdsSecret(masked), masked)
			assert.NotRegexp(t, `q7Zr|Xk29|hunter2|lunar|8145|5678|abuso`, masked)
		}
	}
	for _, note := range ordinaryNotes() {
		assert.Equal(t, note, secret.Mask(note))
	}
}
